// What a text and its translation have in common, with no dictionary: numbers, code, names and loanwords.
import { lazy } from '../../util/cache.js';
import { normalized } from '../fold.js';
import { stopWords } from '../words/stop-words.js';
import { MAX_READ_LENGTH } from '../words/tokens.js';
import { loanwordsIn, soundOf } from './loanwords.js';

export interface Anchors {
  /** Numbers, names in code, abbreviations and operators. A translator copies these in any language. */
  readonly exact: ReadonlySet<string>;
  /** The starts of the words in Latin letters. They match kept terms, and related words of a related language. */
  readonly words: ReadonlySet<string>;
  /** How the words in Latin letters sound. It is needed only against a text that has loanwords. */
  readonly sounds: () => ReadonlySet<string>;
  /** How the words in other alphabets sound. */
  readonly loanwords: ReadonlySet<string>;
  /** Whether the text is mostly in another script, so that a word in Latin letters was kept on purpose. */
  readonly isOtherScript: boolean;
}

const WORD_START = 5;

const WORD = /[A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u024F\u1E00-\u1EFF]+/g;
const NUMBER = /\d+(?:[.,\u202F]\d+)*/g;
const OPERATOR = /[=<>+*^%$#@&|\\[\]{}_~\u00D7\u2190-\u22FF]+/g;
const OTHER_SCRIPT = /[\u0370-\u1DFF\u3040-\uD7FF]/g;
/** "GPU", "useState". */
const NAME_IN_CODE = /^[A-Za-z]+[A-Z][A-Za-z]*$/;

/** The text with full-width letters and digits as plain ones. */
export const plainText = (text: string): string =>
  normalized(text.slice(0, MAX_READ_LENGTH)).normalize('NFKC');

/** Evens out the spellings that related languages disagree on: "fotosíntesis", "photosynthesis". */
function startOf(word: string): string {
  const plain = /[^a-z]/.test(word) ? word.normalize('NFD').replace(/[\u0300-\u036F]/g, '') : word;
  return plain
    .replace(/(?<=...)s$/, '')
    .replace(/ph|th|[ky]/g, (letters) => ({ ph: 'f', th: 't', k: 'c' })[letters] ?? 'i')
    .slice(0, WORD_START);
}

export function anchorsOf(written: string): Anchors {
  const text = plainText(written);
  const loanwords = loanwordsIn(text);
  // Languages disagree on the separators: 1,000.5 is 1.000,5.
  const exact = new Set((text.match(NUMBER) ?? []).map((number) => number.replace(/\D/g, '')));
  for (const operator of text.match(OPERATOR) ?? []) exact.add(operator);
  const words = new Set<string>();
  const all = text.match(WORD) ?? [];
  for (const word of all) {
    const lower = word.toLowerCase();
    if (stopWords().has(lower)) continue;
    words.add(startOf(lower));
    if (NAME_IN_CODE.test(word)) exact.add(startOf(lower));
  }
  for (const name of exact) words.delete(name);
  return {
    exact,
    words,
    loanwords,
    sounds: lazy(
      () => new Set(all.flatMap((word) => (stopWords().has(word.toLowerCase()) ? [] : soundOf(word)))),
    ),
    isOtherScript: (text.match(OTHER_SCRIPT)?.length ?? 0) > all.length,
  };
}

export const holds = ({ exact, words }: Anchors, anchor: string): boolean =>
  exact.has(anchor) || words.has(anchor);

/** The sounds of words that one text has in Latin letters and the other in its own alphabet. */
export function sharedSounds(a: Anchors, b: Anchors): string[] {
  const borrowed = (from: Anchors, { loanwords }: Anchors): string[] =>
    loanwords.size === 0 ? [] : [...from.sounds()].filter((sound) => loanwords.has(sound));
  return [...borrowed(a, b), ...borrowed(b, a)];
}
