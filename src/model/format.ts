import { isObject, type JsonObject } from '../util/json.js';
import { closestWord } from '../util/phrase.js';
import { childPointer } from './pointer.js';
import type { Stage } from './quiz.js';

export const STAGES: readonly Stage[] = ['pre', 'check', 'post'];

export interface KeySet {
  readonly required: readonly string[];
  readonly known: ReadonlySet<string>;
}

const keySet = (required: string[], optional: string[]): KeySet => ({
  required,
  known: new Set([...required, ...optional]),
});

export const QUIZ_KEYS = keySet(['questions'], ['lesson', 'title', '$schema']);
export const QUESTION_KEYS = keySet(['stage', 'question', 'options', 'correct', 'explanation'], ['id']);

/** Earlier versions of the format had these names, so renaming them is safe. */
const OLD_NAMES: Record<string, string[]> = {
  question: ['q', 'prompt'],
  options: ['choices'],
  correct: ['answer'],
};

/** What other quiz formats call the keys, in lower case and without `_` or `-`. */
const OTHER_NAMES: Record<string, string[]> = {
  questions: ['quiz', 'items', 'quizzes'],
  stage: ['phase'],
  question: ['text', 'stem', 'questiontext'],
  options: ['answers', 'alternatives'],
  correct: ['correctanswer', 'correctindex', 'answerindex', 'correctoption'],
  explanation: [
    'explain',
    'rationale',
    'reason',
    'feedback',
    'correctexplanation',
    'answerexplanation',
    'explanations',
  ],
};

export function isOldName(key: string, meant: string): boolean {
  return OLD_NAMES[meant]?.includes(key) ?? false;
}

/** Real words that differ from a key by a letter or two. */
const OTHER_WORDS = /^(?:state|stale|stake|optional|opinions|captions|portions|explorations?|tile)$/;

/** The key that `key` is a typo for. `incorrect`, `corrected`, `optionsZh` and `state` are other words. */
export function misspeltKey(key: string, candidates: readonly string[]): string | undefined {
  const meant = closestWord(key, candidates);
  const typed = key.toLowerCase().replace(/[\s_-]/g, '');
  if (meant === undefined || OTHER_WORDS.test(typed)) return undefined;
  const undoubled = (word: string): string => word.replace(/(.)\1/g, '$1');
  const hasAffix = typed.includes(meant) && undoubled(typed) !== undoubled(meant);
  return hasAffix || /\d/.test(typed) ? undefined : meant;
}

/** Whether the value is of the kind that the key holds: `"feedback": […]` is not a misnamed explanation. */
function fits(key: string, value: unknown): boolean {
  if (key === 'correct') return typeof value !== 'object';
  if (key === 'options' || key === 'questions') return Array.isArray(value);
  return typeof value === 'string';
}

export const unknownKeys = (object: JsonObject, keys: KeySet): string[] =>
  Object.keys(object).filter((key) => !keys.known.has(key));

const isOtherName = (key: string, meant: string): boolean =>
  OTHER_NAMES[meant]?.includes(key.toLowerCase().replace(/[_-]/g, '')) ?? false;

/** The object's keys that may have been meant as the required key `missing`, old names first. */
export function misnamedKeysFor(missing: string, object: JsonObject, keys: KeySet): string[] {
  const unknown = unknownKeys(object, keys);
  const likely = unknown.filter(
    (key) =>
      (isOtherName(key, missing) || misspeltKey(key, keys.required) === missing) &&
      fits(missing, object[key]),
  );
  return [...unknown.filter((key) => isOldName(key, missing)), ...likely];
}

/** A key that only looks like the missing one, such as `incorrect`. */
export function lookalikeOf(missing: string, object: JsonObject, keys: KeySet): string | undefined {
  return unknownKeys(object, keys).find(
    (key) => isOtherName(key, missing) || key.toLowerCase().includes(missing) || closestWord(key, [missing]),
  );
}

/** The entries of the question list, which is under `questions` or is the whole file. */
export function entriesOf(data: unknown): readonly unknown[] {
  const list = isObject(data) ? data.questions : data;
  return Array.isArray(list) ? list : [];
}

export const questionListPointer = (data: unknown): string =>
  isObject(data) ? childPointer('', 'questions') : '';

const QUESTION_NAMES = [...QUESTION_KEYS.required, ...Object.values(OLD_NAMES).flat()];

/** Whether the entry has any key of a question, under its present or an old name. */
function resemblesQuestion(entry: unknown): boolean {
  return isObject(entry) && QUESTION_NAMES.some((key) => Object.hasOwn(entry, key));
}

const MAX_STRAY_ENTRIES = 1000;

/** Whether the data is a long list of something else. A fault for each entry would be slow and useless. */
export function isOtherData(data: unknown): boolean {
  let strays = 0;
  for (const entry of entriesOf(data)) {
    if (!resemblesQuestion(entry)) strays++;
    const options = isObject(entry) && entry.options;
    if (Array.isArray(options) && options.length > MAX_STRAY_ENTRIES)
      strays += options.filter((option) => typeof option !== 'string' || option === '').length;
    if (strays > MAX_STRAY_ENTRIES) return true;
  }
  return false;
}
