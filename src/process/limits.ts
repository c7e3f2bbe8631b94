// In each function, `label` is the flag or input as the message should name it.
import type { Report } from '../guess/report-types.js';
import type { LintResult } from '../model/diagnostic.js';
import { QuizLintError } from '../util/errors.js';
import { plural, quote } from '../util/phrase.js';

const LIMITS = {
  'max-warnings': ['a whole number from 0', (value: number) => Number.isInteger(value) && value >= 0],
  'max-score': ['a share from 0 to 1, such as 0.4', (value: number) => value >= 0 && value <= 1],
} as const;

export function parseLimit(name: keyof typeof LIMITS, label: string, text?: string): number | undefined {
  if (text === undefined) return undefined;
  const [expected, isValid] = LIMITS[name];
  if (text.trim() !== '' && isValid(Number(text))) return Number(text);
  throw new QuizLintError(`${label} takes ${expected}, not ${quote(text)}`);
}

/** A message if there are more warnings than the limit allows. */
export function checkMaxWarnings({ summary }: LintResult, label: string, limit = Infinity): string[] {
  return summary.warnings > limit
    ? [`${plural(summary.warnings, 'warning')}, but ${label} is ${limit}.`]
    : [];
}

/** A message if guessing clearly scores above the limit. */
export async function checkMaxScore(
  report: Report | undefined,
  label: string,
  limit?: number,
): Promise<string[]> {
  if (!report || limit === undefined) return [];
  // Loaded late, since a lint run needs none of the report's code.
  const { exceedsMaxScore } = await import('../guess/report.js');
  const { percent } = await import('../output/report/wording.js');
  const over = exceedsMaxScore(report, limit);
  if (!over) return [];
  const score = `${percent(over.score)}${over.language ? ` in ${over.language}` : ''} (at least ${percent(over.low)})`;
  return [`The strategy "${over.strategy}" scores ${score}, but ${label} is ${percent(limit)}.`];
}
