import type pc from 'picocolors';
import { CATEGORIES } from '../model/rule.js';
import { compareText, formatCount, plural } from '../util/phrase.js';
import { compactLine } from './compact.js';
import type { FormatInput } from './format.js';
import { countByRule, MANY, nextSteps, type RuleCount, summarySentence } from './summary.js';

export type Colors = ReturnType<typeof pc.createColors>;

const BROKEN_SHOWN = 10;

const byUrgency = (a: RuleCount, b: RuleCount): number =>
  CATEGORIES.indexOf(a.category) - CATEGORIES.indexOf(b.category) ||
  b.total - a.total ||
  compareText(a.rule, b.rule);

function ruleTable(input: FormatInput, colors: Colors): string[] {
  const rows = countByRule(input.result.diagnostics, input).sort(byUrgency);
  const countWidth = Math.max(...rows.map(({ total }) => formatCount(total).length));
  const ruleWidth = Math.max(...rows.map(({ rule }) => rule.length));
  return rows.map(({ rule, category, total, errors }) => {
    const level = errors > 0 ? colors.red(errors < total ? 'mixed  ' : 'error  ') : colors.yellow('warning');
    return `  ${formatCount(total).padStart(countWidth)}  ${level}  ${rule.padEnd(ruleWidth)}  ${colors.dim(category)}`;
  });
}

/** Repeats the findings that break a quiz, if they would be hard to find among the others. */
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

/** `hidden` is the number of findings that got no code frame. */
export function prettySummary(input: FormatInput, colors: Colors, hidden: number): string {
  const { summary, diagnostics, failures } = input.result;
  if (summary.files === 0) return failures.length > 0 ? '' : 'No quiz to lint.\n';
  const steps = nextSteps(input);
  if (hidden > 0) steps.unshift(['--show-all', `also shows the ${plural(hidden, 'finding')} left out above`]);
  const stepWidth = Math.max(...steps.map(([command]) => command.length));
  const lines = [
    // An abridged list ends with what is broken already.
    ...(hidden > 0 ? [] : brokenList(input, colors)),
    ...(diagnostics.length > 1 ? [...ruleTable(input, colors), ''] : []),
    summarySentence(input.result, { color: input.color }),
    ...steps.map(([command, effect]) => `  ${colors.cyan(command.padEnd(stepWidth))}  ${effect}`),
    ...(input.latestNote ? [colors.dim(input.latestNote)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
