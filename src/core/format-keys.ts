import { closestWord } from '../text/phrase.js';
import { isObject, type JsonObject } from './json.js';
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

/** Earlier versions of the format had these names, so renaming them is no guess. */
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
  explanation: ['explain', 'rationale', 'reason', 'feedback', 'correctexplanation', 'answerexplanation'],
};

export function isOldName(key: string, meant: string): boolean {
  return OLD_NAMES[meant]?.includes(key) ?? false;
}

/** The object's keys that may have been meant as the required key `missing`, old names first. */
export function standInsFor(missing: string, object: JsonObject, keys: KeySet): string[] {
  const unknown = Object.keys(object).filter((key) => !keys.known.has(key));
  const old = unknown.filter((key) => isOldName(key, missing));
  if (old.length > 0) return old;
  return unknown.filter((key) => {
    if (OTHER_NAMES[missing]?.includes(key.toLowerCase().replace(/[_-]/g, ''))) return true;
    // `optionsZh` and `question_fr` are translations of a key, not misspellings.
    const isVariant = key.startsWith(missing) && /^(?:[A-Z]|[_-][a-z])/.test(key.slice(missing.length));
    return !isVariant && closestWord(key, keys.required) === missing;
  });
}

/** What stands where the questions should: under `questions`, or as the whole file. */
export function entriesOf(data: unknown): readonly unknown[] {
  const list = isObject(data) ? data.questions : data;
  return Array.isArray(list) ? list : [];
}

const QUESTION_NAMES = [...QUESTION_KEYS.required, ...Object.values(OLD_NAMES).flat()];

/** Whether the entry has any key of a question, under its present or an old name. */
function resemblesQuestion(entry: unknown): boolean {
  return isObject(entry) && QUESTION_NAMES.some((key) => Object.hasOwn(entry, key));
}

const MOST_STRAY_ENTRIES = 1000;

/** Whether the data is a long list of something else: a fault for each entry would say nothing, at great cost. */
export function isOtherData(data: unknown): boolean {
  let strays = 0;
  for (const entry of entriesOf(data)) {
    if (!resemblesQuestion(entry)) strays++;
    const options = isObject(entry) && entry.options;
    if (Array.isArray(options) && options.length > MOST_STRAY_ENTRIES)
      strays += options.filter((option) => typeof option !== 'string' || option === '').length;
    if (strays > MOST_STRAY_ENTRIES) return true;
  }
  return false;
}
