import type { Diagnostic } from '../model/diagnostic.js';
import { FILE_FAULTS } from '../model/faults.js';
import { formatCount, plural } from '../util/phrase.js';
import { clip, pathAsUri } from './ci-text.js';
import { escapeMarkdown } from './escape.js';
import type { FormatInput } from './format.js';
import { exitCodeOf, type JobOutcome, verdict } from './job-outcome.js';
import { categoryOf, mostUrgentFirst } from './urgency.js';

// GitHub rejects a summary over 1 MiB. The other parts are capped, and fit in what the findings leave.
const FINDINGS_BYTES = 800_000;
const LONGEST_TEXT = 500;
const MOST_REMARKS = 20;
const MOST_RULES = 50;
const ROWS_UNFOLDED = 30;
/** From here on, a project is better served by a baseline than by mending them all first. */
const MANY = 20;

const HEADINGS = ['✅ quiz-lint passed', '❌ quiz-lint failed', '❌ quiz-lint could not finish'] as const;

const text = (value: string): string => escapeMarkdown(clip(value, LONGEST_TEXT));
const row = (...cells: string[]): string => `| ${cells.join(' | ')} |`;
/** Rule ids hold only letters, digits and `@/._-`. */
const ruleName = (id: string): string => `\`${clip(id, 100)}\``;

function remarks(kind: 'CAUTION' | 'NOTE', messages: readonly string[]): string[] {
  if (messages.length === 0) return [];
  const more = messages.length - MOST_REMARKS;
  const lines = [
    ...messages.slice(0, MOST_REMARKS),
    ...(more > 0 ? [`The log has ${formatCount(more)} more.`] : []),
  ];
  return [`> [!${kind}]\n${lines.map((line) => `> ${text(line)}`).join('\n>\n')}`];
}

function countsByRule(ranked: readonly Diagnostic[], { rules }: FormatInput): string[] {
  const counts = new Map<string, { error: number; warning: number }>();
  for (const { rule, severity } of ranked) {
    const count = counts.get(rule) ?? { error: 0, warning: 0 };
    counts.set(rule, count);
    count[severity]++;
  }
  if (counts.size < 2) return [];
  const cell = (count: number): string => (count > 0 ? formatCount(count) : '');
  const rows = [...counts]
    .slice(0, MOST_RULES)
    .map(([id, { error, warning }]) => row(ruleName(id), categoryOf(id, rules), cell(error), cell(warning)));
  return [[row('Rule', 'Kind', 'Errors', 'Warnings'), row('---', '---', '--:', '--:'), ...rows].join('\n')];
}

function findingRow(diagnostic: Diagnostic, outcome: JobOutcome, filesUrl?: string): string {
  const { file, range, severity, rule, message, help } = diagnostic;
  const path = outcome.input.repositoryPath(file);
  const name = text(`${path}:${range.start.line}`);
  const place = filesUrl ? `[${name}](${filesUrl}/${pathAsUri(path)}#L${range.start.line})` : name;
  return row(
    severity,
    !outcome.isNarrowed && outcome.isChanged(file) ? `${place} (changed)` : place,
    `${ruleName(rule)}: ${text(message)}${help ? `<br>Help: ${text(help)}` : ''}`,
  );
}

function findings(ranked: readonly Diagnostic[], outcome: JobOutcome, filesUrl?: string): string[] {
  const rows: string[] = [];
  let bytes = 0;
  for (const diagnostic of ranked) {
    const line = findingRow(diagnostic, outcome, filesUrl);
    if ((bytes += Buffer.byteLength(line) + 1) > FINDINGS_BYTES) break;
    rows.push(line);
  }
  const table = (body: string[]): string =>
    [row('Level', 'Place', 'Finding'), row('---', '---', '---'), ...body].join('\n');
  const folded = rows.slice(ROWS_UNFOLDED);
  const leftOut = ranked.length - rows.length;
  return [
    ...(rows.length > 0 ? ['### Findings', table(rows.slice(0, ROWS_UNFOLDED))] : []),
    ...(folded.length > 0
      ? [`<details><summary>${plural(folded.length, 'more finding')}</summary>`, table(folded), '</details>']
      : []),
    ...(leftOut > 0 ? [`The step's log also has the ${plural(leftOut, 'finding')} with no room here.`] : []),
  ];
}

function nextSteps({ result: { diagnostics, summary }, hasBaseline }: FormatInput): string[] {
  if (diagnostics.length === 0) return [];
  const acceptable = diagnostics.filter(({ rule }) => !FILE_FAULTS.get(rule)?.fatal).length;
  const steps = [
    summary.fixable > 0 && `- \`quiz-lint --fix\` repairs ${formatCount(summary.fixable)}.`,
    !hasBaseline &&
      acceptable >= MANY &&
      "- `quiz-lint baseline` accepts today's findings, so that only new ones fail.",
    '- `quiz-lint explain <rule>` says why a rule matters, with examples.',
  ];
  return [steps.filter(Boolean).join('\n')];
}

const page = (blocks: readonly string[]): string => `${blocks.join('\n\n')}\n\n`;

/** The Action's job summary. With `filesUrl`, the address of the repository's files, each place is a link. */
export function jobSummary(outcome: JobOutcome, filesUrl?: string): string {
  const { input, isChanged, breaches, notes, guessability } = outcome;
  const ranked = mostUrgentFirst(input, isChanged);
  return page([
    `## ${HEADINGS[exitCodeOf(outcome)]}`,
    verdict(outcome),
    ...remarks('CAUTION', [...breaches, ...input.result.failures.map(({ message }) => message)]),
    ...remarks('NOTE', notes),
    ...(guessability ? [`**Guessability:** ${text(guessability)}`] : []),
    ...countsByRule(ranked, input),
    ...nextSteps(input),
    ...findings(ranked, outcome, filesUrl),
  ]);
}

/** The summary of a run that stopped on an error. */
export function stoppedSummary(message: string): string {
  return page([`## ${HEADINGS[2]}`, ...remarks('CAUTION', message.split('\n'))]);
}
