// Tells prose, which must be translated, from the code, names and terms that a translation may keep.
import { NOT_PROSE, proseOf } from '../prose/prose.js';
import { wordSet } from '../words/find.js';
import { englishOnlyWords } from '../words/stop-words.js';

/** The words that make an English sentence. */
const grammar = wordSet(`
  a an the it its they their them he she we you your this that these those there is are was were be been has have
  had does do did can cannot will would should must may because when which what why how who where than so into`);
/** These are in names and terms too: "bag of words". */
const joining = wordSet('of and or to in on for with by from at as not no if all only each more but');

const WORD = /[\p{L}\p{M}']+/gu;
const LIST_OF_NAMES = /^[^ ]+(?:, [^ ]+){2,40}$/;
const SCRIPTS = [
  /[\u3041-\u30FA]/g,
  /[\u3400-\u9FFF]/g,
  /[\uAC00-\uD7A3]/g,
  /[\u0400-\u052F]/g,
  /[\u0370-\u03FF]{2}/g,
  /[\u0590-\u05FF]/g,
  /[\u0600-\u06FF]/g,
  /[\u0900-\u0EFF]/g,
];
const MIN_LETTERS = 6;

/** `sentence` is surely prose, and `phrase` likely. `words` may well be a term that is kept on purpose. */
export type Wording = 'sentence' | 'phrase' | 'words';

/** What the English in a text amounts to, if to more than code and names. */
export function englishWording(text: string): Wording | undefined {
  const prose = proseOf(text);
  if (LIST_OF_NAMES.test(prose)) return undefined;
  const words = prose.match(WORD) ?? [];
  const plain = words.filter(
    (word, index) => word === word.toLowerCase() || (index === 0 && /^.\P{Lu}*$/u.test(word)),
  );
  // A title has capitals, and a formula has more symbols than words.
  const symbols = prose
    .split(' ')
    .filter((token) => token.includes(NOT_PROSE) || !/\p{L}/u.test(token)).length;
  if (plain.length < 3 || plain.length < 0.6 * words.length || symbols * 2 > words.length) return undefined;
  const count = (set: ReadonlySet<string>): number =>
    plain.filter(
      (word, index) =>
        (word.length > 1 || (index === 0 && word === 'A') || word === 'a') && set.has(word.toLowerCase()),
    ).length;
  const [strong, weak] = [count(grammar()), count(joining())];
  const long = plain.filter(({ length }) => length > 1).length;
  if (long < 3) return undefined;
  if ((long >= 4 && strong > 0) || (long >= 5 && weak > 1)) return 'sentence';
  return strong > 0 || (long >= 4 && weak > 0) ? 'phrase' : 'words';
}

/** Whether the text has a sentence's worth of a script that none of the translated texts use. */
export function hasForeignScript(text: string, translated: string): boolean {
  return SCRIPTS.some(
    (script) => (proseOf(text).match(script)?.length ?? 0) >= MIN_LETTERS && translated.search(script) < 0,
  );
}

/** Whether the text is prose in Latin letters, in another language than English. */
export function isOtherLatinProse(text: string): boolean {
  const words = proseOf(text).match(WORD) ?? [];
  const plain = words.filter((word) => /^[a-z\u00DF-\u024F']{2,}$/.test(word));
  return plain.length >= 5 && !plain.some((word) => englishOnlyWords().has(word));
}

/** A question about wording or a program's text, whose options must stay as they are. */
export const asksAboutWording = (stem: string): boolean =>
  /\b(?:english|sentences?|phrases?|idioms?|gramma\w+|spell\w*|tense|passive|punctuat\w+|stands? for|acronym|abbreviation|titles?|quot(?:e|ation)|print(?:s|ed)?|(?:error|commit|log) messages?|(?:which|what) (?:prompt|query|command|string|message|error|output)|is the output)\b/i.test(
    stem,
  );
