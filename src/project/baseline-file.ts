import { validateBaseline } from '#validators';
import type { FindingKey } from '../core/identity.js';
import { isObject } from '../core/json.js';
import { describeViolation, violations } from '../core/schema/violations.js';
import { compareText } from '../text/phrase.js';
import { SettingsFile } from './read.js';

export const BASELINE_NAME = 'quiz-lint.baseline.json';
const VERSION = 1;

/** Accepted findings: by path from the root, then by rule. */
export type Entries = Map<string, Map<string, FindingKey[]>>;

export function readBaseline(path: string, shown: string): Entries {
  const file = new SettingsFile(
    path,
    shown,
    'The baseline was left as it is. Mend it, or restore it from git; --no-baseline lints without it.',
  );
  const { data } = file;
  if (isObject(data) && typeof data.version === 'number' && data.version > VERSION) {
    throw file.error({
      pointer: '/version',
      message: `the baseline has version ${data.version}, written by a newer quiz-lint than this one`,
      help: 'upgrade quiz-lint',
    });
  }
  file.refuse(
    violations(validateBaseline, data).map((error) => describeViolation(error, data, 'the baseline')),
  );
  const { files } = data as { files: Record<string, Record<string, FindingKey[]>> };
  return new Map(
    Object.entries(files).map(([quizPath, rules]) => [quizPath, new Map(Object.entries(rules))]),
  );
}

/** Sorted, one key a line and with no totals, so that changes to different lessons merge. */
export function formatBaseline(entries: Entries): string {
  const sortedObject = <Value>(pairs: [string, Value][]): Record<string, Value> =>
    Object.fromEntries(pairs.sort(([a], [b]) => compareText(a, b)));
  const files = [...entries].flatMap(([path, rules]): [string, unknown][] => {
    const lists = [...rules]
      .filter(([, keys]) => keys.length > 0)
      .map(([rule, keys]): [string, string[]] => [rule, [...new Set(keys)].sort()]);
    return lists.length > 0 ? [[path, sortedObject(lists)]] : [];
  });
  return `${JSON.stringify({ version: VERSION, files: sortedObject(files) }, null, 2)}\n`;
}
