import type { ExtraField } from '../../model/quiz.js';
import { isObject } from '../../util/json.js';

/** Matches a key that is made of these words alone, once `wordsOf` has split it. */
const madeOf = (...words: string[]): RegExp => new RegExp(`^(?:(?:${words.join('|')})s? ){1,5}$`);

// A language, as in `optionsZh` or `hint_pt_BR`.
const LANGUAGE = '(?!id|ok|no)[a-z]{2}(?!s)|hans|hant|english|chinese|i18n|translation|translated';
const OPTION = 'option|opt|choice|alternative';
const REMARK = 'feedback|explanation|rationale|reason|why|hint|note|comment';
const TEXT = `${REMARK}|question|stem|prompt|text|tip|help|description|summary|instruction|intro|context|scenario|passage|caption|alt|message|detail|step|answer|solution|correct|incorrect|right|wrong|general|short|long|html|markdown`;
const TOPIC =
  'tag|keyword|topic|category|categories|concept|skill|learning|objective|outcome|standard|prerequisite|reference|ref|source|link|resource|author|reviewer|related|language|further|reading';
const SETTING =
  'id|schema|meta|metadata|uuid|slug|name|title|lang|locale|version|revision|license|status|draft|created|updated|modified|reviewed|generated|model|date|year|course|module|unit|chapter|section|phase|lesson|quiz|page|subject|domain|difficulty|level|bloom|type|kind|point|weight|pass|passing|score|threshold|max|total|count|attempt|time|limit|duration|estimated|minute|second|required|url|href|src|image|img|icon|audio|video|media|diagram|code|snippet|example';

const PARALLEL_WORDS = madeOf(LANGUAGE, OPTION, REMARK, 'per|answer|text|image|weight|score|point|correct');
const PER_OPTION = new RegExp(`\\b(?:(?:${OPTION})s?|answers|feedbacks?|explanations|rationales)\\b`);
const TOPIC_WORDS = madeOf(TOPIC);
const SETTING_WORDS = madeOf(LANGUAGE, TOPIC, SETTING, 'question');
const TEXT_WORDS = madeOf(LANGUAGE, TOPIC, SETTING, TEXT);
const STEM_WORDS = madeOf(LANGUAGE, 'question');
const SHUFFLE_KEY = /^(?:shuffle|randomi[sz]e) (?:(?:options|choices|answers|questions) )?$/;
// "B", "1, 3", "AC"
const SLOT_LIST = /^[\s(]*(?:[a-hA-H\d](?:[\s,;|&+.)]+|$)|[A-H])+$/;
const ORDERED_TYPE = /order|sort|rank|sequence|match|scale|likert/i;

/** `optionsZh` and `options_zh` are both "options zh ". */
const wordsOf = (key: string): string =>
  `${key.replace(/([a-z])(?=[A-Z])/g, '$1 ')} `
    .replace(/[\s_$-]+/g, ' ')
    .trimStart()
    .toLowerCase();

/** Whether the key holds one entry for each option, so that it can move with them. */
export function isParallel({ key, value }: ExtraField, optionCount: number): boolean {
  const words = wordsOf(key);
  if (!Array.isArray(value) || value.length !== optionCount || !PARALLEL_WORDS.test(words)) return false;
  if (value.every((entry) => typeof entry === 'boolean')) return /correct|answer/.test(words);
  if (value.every((entry) => typeof entry === 'number')) return /weight|score|point/.test(words);
  const isText = value.every((entry) => typeof entry === 'string' || entry === null);
  return isText && PER_OPTION.test(words) && !words.includes('correct');
}

export const forbidsShuffle = ({ key, value }: ExtraField): boolean =>
  value === false && SHUFFLE_KEY.test(wordsOf(key));

/**
 * The prose in a value whose keys are all known to have nothing to do with the order of the options. That
 * prose may still name a slot. Undefined for any other value.
 */
export function proseIn(key: string, value: unknown, optionCount?: number): string[] | undefined {
  const words = wordsOf(key);
  if (value === null || value === '' || (Array.isArray(value) && value.length === 0)) return [];
  if (SHUFFLE_KEY.test(words)) return value === true ? [] : undefined;
  if (!TEXT_WORDS.test(words)) return undefined;
  if (typeof value === 'object') {
    // As many hints or images as options may be one for each, and numbers may be indexes.
    const mayBePerOption =
      Array.isArray(value) && (value.length === optionCount || value.some(Number.isFinite));
    if (mayBePerOption && !TOPIC_WORDS.test(words)) return undefined;
    const parts = isObject(value)
      ? Object.entries(value).map(([name, inner]) => proseIn(name, inner, optionCount))
      : (value as unknown[]).map((entry) => proseIn(key, entry, optionCount));
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  if (/type|kind/.test(words) && ORDERED_TYPE.test(String(value))) return undefined;
  if (SETTING_WORDS.test(words) && !STEM_WORDS.test(words)) return [];
  return typeof value === 'string' && !SLOT_LIST.test(value.slice(0, 20)) ? [value] : undefined;
}

const ABOUT_ORDER = /order|sort|shuffl|random|fixed|lock|pinned|correct|answer|option|choice/i;

/**
 * Like `proseIn`, for a key that a mapping leaves out. Its name may be in any language, so its value decides:
 * a text or a truth value is harmless, but a number or a list may stand for slots.
 */
export function proseInUnmapped({ key, value, isUnmapped }: ExtraField): string[] | undefined {
  if (!isUnmapped || ABOUT_ORDER.test(key)) return undefined;
  if (typeof value === 'boolean') return [];
  if (typeof value !== 'string' || SLOT_LIST.test(value.slice(0, 20))) return undefined;
  return /type|kind/i.test(key) && ORDERED_TYPE.test(value) ? undefined : [value];
}
