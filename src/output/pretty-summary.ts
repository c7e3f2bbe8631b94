import type pc from 'picocolors';
import type { Diagnostic, Summary } from '../model/diagnostic.js';
import { FILE_FAULTS } from '../model/faults.js';
import type { Category } from '../model/rule.js';
import { compareText, formatCount, listOf, plural } from '../util/phrase.js';
import { compactLine } from './compact.js';
import type { FormatInput } from './format.js';

export type Colors = ReturnType<typeof pc.createColors>;

const CATEGORIES: readonly Category[] = ['broken', 'guessable', 'style'];
/** From here on, the diagnostics have scrolled away by the time the summary is read. */
const MANY = 20;
const BROKEN_SHOWN = 10;

interface RuleCount {
  readonly rule: string;
  readonly category: Category;
  readonly severities: Set<string>;
  count: number;
}

function countByRule({ result, rules }: FormatInput): RuleCount[] {
  const counts = new Map<string, RuleCount>();
  for (const { rule, severity } of result.diagnostics) {
    const row = counts.get(rule) ?? {
      rule,
      category: rules.get(rule)?.category ?? 'style',
      severities: new Set(),
      count: 0,
    };
    counts.set(rule, row);
    row.count++;
    row.severities.add(severity);
  }
  return [...counts.values()].sort(
    (a, b) =>
      CATEGORIES.indexOf(a.category) - CATEGORIES.indexOf(b.category) ||
      b.count - a.count ||
      compareText(a.rule, b.rule),
  );
}

function table(rows: readonly RuleCount[], colors: Colors): string[] {
  const countWidth = Math.max(...rows.map(({ count }) => formatCount(count).length));
  const ruleWidth = Math.max(...rows.map(({ rule }) => rule.length));
  return rows.map(({ rule, category, severities, count }) => {
    const level = severities.has('error')
      ? colors.red(severities.size > 1 ? 'mixed  ' : 'error  ')
      : colors.yellow('warning');
    return `  ${formatCount(count).padStart(countWidth)}  ${level}  ${rule.padEnd(ruleWidth)}  ${colors.dim(category)}`;
  });
}

/** The few findings that break a quiz, once more, where they would drown among the others. */
function brokenList({ result, rules }: FormatInput, colors: Colors): string[] {
  const broken = result.diagnostics.filter(({ rule }) => rules.get(rule)?.category === 'broken');
  if (result.diagnostics.length < MANY || broken.length === 0 || broken.length === result.diagnostics.length)
    return [];
  const more = broken.length - BROKEN_SHOWN;
  return [
    colors.bold(`Start with what is broken for learners (${formatCount(broken.length)}):`),
    ...broken.slice(0, BROKEN_SHOWN).map((diagnostic) => `  ${compactLine(diagnostic)}`),
    ...(more > 0 ? [`  and ${formatCount(more)} more`] : []),
    '',
  ];
}

function headline(
  { files, questions, errors, warnings, baselined }: Summary,
  isComplete: boolean,
  colors: Colors,
): string {
  const found = [
    ...(errors > 0 ? [colors.red(plural(errors, 'error'))] : []),
    ...(warnings > 0 ? [colors.yellow(plural(warnings, 'warning'))] : []),
  ];
  const none = `No ${baselined > 0 ? 'new ' : ''}findings`;
  const verdict = found.length > 0 ? `Found ${listOf(found, 'and')}` : isComplete ? colors.green(none) : none;
  const accepted =
    baselined > 0 ? ` The baseline accepts ${formatCount(baselined)}${found.length > 0 ? ' more' : ''}.` : '';
  return `${colors.bold(verdict)} in ${plural(files, 'file')} (${plural(questions, 'question')}).${accepted}`;
}

function nextSteps(
  diagnostics: readonly Diagnostic[],
  rows: readonly RuleCount[],
  hasBaseline: boolean,
): [string, string][] {
  const safe = diagnostics.filter(({ fix }) => fix?.safe).length;
  const unsafe = diagnostics.filter(({ fix }) => fix && !fix.safe).length;
  const total = (wanted: (row: RuleCount) => boolean): number =>
    rows.filter(wanted).reduce((sum, { count }) => sum + count, 0);
  const steps: [string, string][] = [];
  if (safe > 0) steps.push(['--fix', `repairs ${formatCount(safe)}`]);
  if (unsafe > 0)
    steps.push([
      '--unsafe-fixes',
      `repairs ${formatCount(unsafe)}${safe > 0 ? ' more' : ''}; review with --diff first`,
    ]);
  if (!hasBaseline && total(({ rule }) => !FILE_FAULTS.get(rule)?.fatal) >= MANY)
    steps.push(['quiz-lint baseline', "accepts today's findings, so that only new ones fail"]);
  if (total(({ category }) => category === 'guessable') >= MANY)
    steps.push(['quiz-lint report', 'shows how well guessing scores, and what to rewrite first']);
  if (rows.length > 0) steps.push(['quiz-lint explain <rule>', 'says why a rule matters, with examples']);
  return steps;
}

export function prettySummary(input: FormatInput, colors: Colors): string {
  const { summary, diagnostics, failures } = input.result;
  if (summary.files === 0) return failures.length > 0 ? '' : 'No quiz to lint.\n';
  const rows = countByRule(input);
  const steps = nextSteps(diagnostics, rows, input.hasBaseline);
  const stepWidth = Math.max(...steps.map(([command]) => command.length));
  const lines = [
    ...brokenList(input, colors),
    ...(diagnostics.length > 1 ? [...table(rows, colors), ''] : []),
    headline(summary, failures.length === 0, colors),
    ...steps.map(([command, effect]) => `  ${colors.cyan(command.padEnd(stepWidth))}  ${effect}`),
  ];
  return `${lines.join('\n')}\n`;
}
