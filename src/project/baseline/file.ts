import { closeSync, openSync, rmSync } from 'node:fs';
import { visit } from 'jsonc-parser';
import { validateBaseline } from '#validators';
import { describeViolation, violations } from '../../engine/schema/violations.js';
import type { Entry, FindingKey } from '../../model/identity.js';
import { childPointer } from '../../model/pointer.js';
import { Lines } from '../../model/range.js';
import { type Content, MAX_BYTES } from '../../readers/content.js';
import { getOrAdd } from '../../util/cache.js';
import { errorCode, QuizLintError, reasonOf } from '../../util/errors.js';
import { isObject, tryParse } from '../../util/json.js';
import { compareText, printable } from '../../util/phrase.js';
import { readSettings, SettingsError, SettingsFile } from '../config/settings-file.js';
import { realPath, statOf } from '../files/paths.js';
import { readContent } from '../files/read.js';
import { writeTogether } from '../files/write.js';

export const BASELINE_NAME = 'quiz-lint.baseline.json';
const VERSION = 1;

/** Accepted findings: by path from the root, then by rule. */
export type Entries = Map<string, Map<string, FindingKey[]>>;

export const nameOf = ({ path, rule, key }: Entry): string => `${key} ${rule} ${path}`;

export function entriesAt(entries: Entries, path: string): Entry[] {
  return [...(entries.get(path) ?? [])].flatMap(([rule, keys]) => keys.map((key) => ({ path, rule, key })));
}

export const allEntries = (entries: Entries): Entry[] =>
  [...entries.keys()].flatMap((path) => entriesAt(entries, path));

function entriesFrom(list: readonly Entry[]): Entries {
  const entries: Entries = new Map();
  for (const { path, rule, key } of new Map(list.map((entry) => [nameOf(entry), entry])).values()) {
    const rules = getOrAdd(entries, path, () => new Map<string, FindingKey[]>());
    getOrAdd(rules, rule, () => []).push(key);
  }
  return entries;
}

const CONFLICT_START = /^<{7}/m;

/** The text with only one side of each conflict. Other lines are left empty, so that line numbers stay right. */
function conflictSide(content: Content, side: '<' | '='): Content {
  let section = '>';
  let markerSize = 0;
  const lines = content.text.split('\n').map((line) => {
    const marker = /^(?:<+|\|+|=+|>+)/.exec(line)?.[0] ?? '';
    if (section === '>' && CONFLICT_START.test(marker)) markerSize = marker.length;
    // The common ancestor, after "|||||||", may hold a conflict of its own with longer markers.
    if (marker === '' || marker.length !== markerSize) return section === '>' || section === side ? line : '';
    section = marker.charAt(0);
    return '';
  });
  // A conflict with no end is damage, which the parser reports.
  return section === '>' ? { ...content, text: lines.join('\n') } : content;
}

/** Git merges lines, and can leave a path or a rule twice in one object. Both are kept. */
function sideEntries(side: Content, shown: string): Entry[] {
  const data = tryParse(side.text);
  if (!validateBaseline(data)) return allEntries(parseBaseline(side, shown));
  const list: Entry[] = [];
  visit(side.text, {
    onLiteralValue(key: FindingKey, _offset, _length, _line, _column, location) {
      const [, path, rule] = location();
      if (rule !== undefined) list.push({ path: String(path), rule: String(rule), key });
    },
  });
  return allEntries(parseBaseline({ ...side, text: formatBaseline(entriesFrom(list)) }, shown));
}

/** With `mergeConflict`, a file with conflict markers gives the entries of both sides. */
export function readBaseline(path: string, shown: string, mergeConflict = false): Entries {
  const content = readSettings(path, shown);
  const start = content.text.search(CONFLICT_START);
  if (start < 0) return parseBaseline(content, shown);
  if (mergeConflict)
    return entriesFrom(
      (['<', '='] as const).flatMap((side) => sideEntries(conflictSide(content, side), shown)),
    );
  const range = new Lines(content.text).rangeOf({ start, end: start + 7 });
  const message =
    'merge conflict marker; run "quiz-lint baseline --prune", which keeps the entries of both sides';
  throw new SettingsError(shown, [{ range, message }]);
}

function parseBaseline(content: Content, shown: string): Entries {
  const file = new SettingsFile(
    content,
    shown,
    'The baseline was left as it is. Fix it, or restore it from git; --no-baseline lints without it.',
  );
  const { data } = file;
  if (isObject(data) && typeof data.version === 'number' && data.version > VERSION) {
    throw file.error({
      pointer: childPointer('', 'version'),
      message: `the baseline has version ${data.version}, written by a newer quiz-lint than this one`,
      help: 'upgrade quiz-lint',
    });
  }
  file.throwIfAny(
    violations(validateBaseline, data).map((error) => describeViolation(error, data, 'the baseline')),
  );
  const { files } = data as { files: Record<string, Record<string, FindingKey[]>> };
  return new Map(
    Object.entries(files).map(([quizPath, rules]) => [quizPath, new Map(Object.entries(rules))]),
  );
}

/** Sorted, one key a line and with no totals, so that changes to different lessons merge. */
function formatBaseline(entries: Entries): string {
  const sorted = <Value>(map: Map<string, Value>, format: (value: Value) => unknown): object =>
    Object.fromEntries(
      [...map].sort(([a], [b]) => compareText(a, b)).map(([name, value]) => [name, format(value)]),
    );
  const files = sorted(entries, (rules) => sorted(rules, (keys) => keys.toSorted()));
  return `${JSON.stringify({ version: VERSION, files }, null, 2)}\n`;
}

const LOCK_WAIT_MS = 10_000;

/** Takes a lock as git does, by creating a file. A lock that stays is left for the user to remove. */
function takeLock(lock: string, shown: string): void {
  for (const end = Date.now() + LOCK_WAIT_MS; Date.now() < end;) {
    try {
      return closeSync(openSync(lock, 'wx'));
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw new QuizLintError(`can't write ${shown}: ${reasonOf(error)}`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
  throw new QuizLintError(
    `can't write ${shown}: it is locked. If no other quiz-lint is running, delete ${printable(lock)}`,
  );
}

/** Applies a change to the file as it is now, so that what another run wrote in the meantime stays. */
export function changeBaseline(
  path: string,
  shown: string,
  drop: readonly Entry[],
  add: readonly Entry[],
): void {
  const lock = `${realPath(path)}.lock`;
  takeLock(lock, shown);
  try {
    const dropped = new Set(drop.map(nameOf));
    const stored = statOf(path) ? allEntries(readBaseline(path, shown, true)) : [];
    const text = formatBaseline(
      entriesFrom(stored.filter((entry) => !dropped.has(nameOf(entry))).concat(add)),
    );
    // Git may check it out with CRLF line ends.
    if (Buffer.byteLength(text.replaceAll('\n', '\r\n')) > MAX_BYTES)
      throw new QuizLintError(
        `${shown} was not written: it would be larger than 16 MiB\nTurn off the rules with the most findings, or run "quiz-lint --fix" first.`,
      );
    writeTogether([{ absolute: path, shown, text }]);
  } finally {
    rmSync(lock, { force: true });
  }
}

export function hasMergeConflict(path: string): boolean {
  return CONFLICT_START.test(readContent(path).text);
}
