import type { Comparison } from '../compare/types.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { clip, formatCount, plural } from '../util/phrase.js';
import { markdown } from './compare/markdown.js';
import type { FormatInput } from './format.js';
import { markdownPlace, markdownTable, markdownText, rowsThatFit } from './markdown.js';
import { countByRule, nextSteps, summarySentence } from './summary.js';
import { mostUrgentFirst } from './urgency.js';

/** The result of a run of the Action. */
export interface JobOutcome {
  readonly input: FormatInput;
  /** Whether the event changes a diagnostic's `file`. */
  isChanged(file: string): boolean;
  /** Whether only the changed files were linted. */
  readonly isNarrowed: boolean;
  /** A message for each. */
  readonly exceededLimits: readonly string[];
  readonly exitCode: 0 | 1 | 2;
  readonly notes: readonly string[];
  /** The report's headline. */
  readonly guessability?: string;
  /** What the event did to the questions. */
  readonly comparison?: Comparison;
}

// GitHub rejects a summary over 1 MiB. The other parts have limits of their own, and fit in the rest.
const MAX_FINDINGS_BYTES = 800_000;
/** The comparison's rows take this much at most, and the findings get what it leaves. */
const MAX_CHANGES_BYTES = 300_000;
const MAX_ALERT_LINES = 20;
const MAX_RULES = 50;
const ROWS_UNFOLDED = 30;

/** By exit code. */
const HEADINGS = ['✅ quiz-lint passed', '❌ quiz-lint failed', '❌ quiz-lint could not finish'] as const;

/** Rule ids hold only letters, digits and `@/._-`. */
const ruleName = (id: string): string => `\`${clip(id, 100)}\``;

export function verdict({ input: { result }, isNarrowed }: JobOutcome): string {
  if (result.summary.files > 0)
    return summarySentence(result, { fileNoun: isNarrowed ? 'changed file' : 'file' });
  return isNarrowed && result.failures.length === 0 ? 'No quiz changed.' : 'No quiz was linted.';
}

/** The line on the preset `latest`, if the run lacks it. The Action has no input for presets. */
export function latestLine({ input: { latestNote, result } }: JobOutcome): string[] {
  return latestNote && result.summary.files > 0
    ? [`${latestNote} To use it here, add it to "presets" in the config.`]
    : [];
}

function alert(kind: 'CAUTION' | 'NOTE', messages: readonly string[]): string[] {
  if (messages.length === 0) return [];
  const more = messages.length - MAX_ALERT_LINES;
  const lines = [
    ...messages.slice(0, MAX_ALERT_LINES),
    ...(more > 0 ? [`The log has ${formatCount(more)} more.`] : []),
  ];
  return [`> [!${kind}]\n${lines.map((line) => `> ${markdownText(line)}`).join('\n>\n')}`];
}

function ruleTable(ranked: readonly Diagnostic[], input: FormatInput): string[] {
  const cell = (count: number): string => (count > 0 ? formatCount(count) : '');
  const rows = countByRule(ranked, input)
    .slice(0, MAX_RULES)
    .map(({ rule, category, total, errors }) => [
      ruleName(rule),
      category,
      cell(errors),
      cell(total - errors),
    ]);
  return rows.length < 2 ? [] : [markdownTable(['Rule', 'Kind', '>Errors', '>Warnings'], rows)];
}

function findingRow(diagnostic: Diagnostic, outcome: JobOutcome, filesUrl?: string): string[] {
  const { file, range, severity, rule, message, help } = diagnostic;
  const place = markdownPlace(outcome.input.repositoryPath(file), range.start.line, filesUrl);
  return [
    severity,
    !outcome.isNarrowed && outcome.isChanged(file) ? `${place} (changed)` : place,
    `${ruleName(rule)}: ${markdownText(message)}${help ? `<br>Help: ${markdownText(help)}` : ''}`,
  ];
}

function findings(
  ranked: readonly Diagnostic[],
  outcome: JobOutcome,
  room: number,
  filesUrl?: string,
): string[] {
  const rows = rowsThatFit(ranked, (diagnostic) => findingRow(diagnostic, outcome, filesUrl), {
    bytes: room,
  });
  const table = (body: string[][]): string => markdownTable(['Level', 'Place', 'Finding'], body);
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

function stepList(input: FormatInput): string[] {
  const items = nextSteps(input).map(
    ([step, effect]) => `- \`${step.replace(/^--/, 'quiz-lint --')}\` ${effect}.`,
  );
  return items.length > 0 ? [items.join('\n')] : [];
}

const page = (blocks: readonly string[]): string => `${blocks.join('\n\n')}\n\n`;

/** The Action's job summary. With `filesUrl`, the address of the repository's files, each place is a link. */
export function jobSummary(outcome: JobOutcome, filesUrl?: string): string {
  const { input, isChanged, exceededLimits, notes, guessability } = outcome;
  const ranked = mostUrgentFirst(input, isChanged);
  const options = { pathOf: input.repositoryPath, filesUrl, maxBytes: MAX_CHANGES_BYTES, heading: '###' };
  const changes = outcome.comparison ? [markdown(outcome.comparison, options).trimEnd()] : [];
  return page([
    `## ${HEADINGS[outcome.exitCode]}`,
    verdict(outcome),
    ...alert('CAUTION', [...exceededLimits, ...input.result.failures.map(({ message }) => message)]),
    ...alert('NOTE', notes),
    ...(guessability ? [`**Guessability:** ${markdownText(guessability)}`] : []),
    ...ruleTable(ranked, input),
    ...stepList(input),
    ...latestLine(outcome).map((line) => markdownText(line)),
    ...changes,
    ...findings(ranked, outcome, MAX_FINDINGS_BYTES - Buffer.byteLength(changes.join()), filesUrl),
  ]);
}

/** The summary of a run that stopped on an error. */
export function stoppedSummary(message: string): string {
  return page([`## ${HEADINGS[2]}`, ...alert('CAUTION', message.split('\n'))]);
}
