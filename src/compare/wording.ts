// How two wordings of one text differ.
import { foldText } from '../language/fold.js';
import { NUMBER_WORDS, numericOrder } from '../language/numbers.js';
import { splitWords } from '../language/words/find.js';
import { similarity, type Terms, termsOf } from '../language/words/similarity.js';
import { MAX_READ_LENGTH, tokenize } from '../language/words/tokens.js';
import { isOpposite } from './polarity.js';

const FULL_STOP = /(?:\.{3}|[.。…])$/;
const QUOTES = /["`“”‘«»「」]|\*\*|(?<![A-Za-z])['’]|['’](?![A-Za-z])/g;

/** The text without what only dresses it: capitals, quotes and the full stop. */
export const plainText = (text: string): string =>
  foldText(text.replace(QUOTES, '')).toLowerCase().replace(FULL_STOP, '');

const NUMBER_WORD = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join('|')})\b`, 'g');

/** Writes each number in one way: "four" as 4, "1,000" as 1000, "0.50" as 0.5. */
export const withDigits = (plain: string): string =>
  plain
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word)))
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/(?<=\d)\.\d{1,20}(?![\d.])/g, (decimals) => decimals.replace(/\.?0*$/, ''));

const NUMBER = /(?:(?<![\w)])[-−])?\d+(?:\.\d+)*|[^\P{N}\d]+|[√π]|\b(?:thousand|[mb]illion|trillion)\b/gu;
const SIZE_UNIT = /\b[kmgt]i?b\b/g;
const AMOUNT = /\d[\d.,/]{0,20} ?\p{L}{1,20}/gu;
/** Signs in which capitals count: the last letters of "vitamin D", "type II" and "ls -R", and units. */
const SIGNS = [
  /(?<=\p{L} )(?:[A-Z][+#]{0,2}|[IVX]{2,5})(?![\p{L}\d])/gu,
  /(?<![\w-])-[A-Za-z]\b/g,
  /\p{Sc}|°[CF]|[MGT][bB]/gu,
];
/** An operator, a call, a flag or a name with a dot or underscore in it. */
const CODE = /[+*^=<>≤≥≠×÷&|_]|[a-z][(#]|[a-z]{2}\.[a-z]{2}|^--?[a-z]|^[-/]$/;

const codeIn = (text: string): string[] =>
  (text.match(/[!-~≤≥≠×÷²³]+/g) ?? [])
    .map((word) => word.replace(/[,;:.]$/, ''))
    .filter((word) => CODE.test(word));

const isOneWord = (text: string): boolean => /^[!-~]+$/.test(text);
/** In a formula every character counts. */
const isFormula = (text: string): boolean =>
  /^[ -~]+$/.test(text) && !/[a-z]{4}/.test(text) && codeIn(text).length > 0;

const CONJUNCTIONS = new Set(splitWords('and or und et y 和 与 或 と や'));

const isOnlyNumbers = (text: string): boolean =>
  tokenize(text.replace(NUMBER, ' ')).every((word) => CONJUNCTIONS.has(word));

/** The pattern's matches in `text` that `other` lacks. */
function ownMatches(pattern: RegExp, text: string, other: string): string[] {
  const others = new Set(other.match(pattern));
  return (text.match(pattern) ?? []).filter((value) => !others.has(value));
}

const isReplaced = (pattern: RegExp, a: string, b: string): boolean =>
  ownMatches(pattern, a, b).length > 0 && ownMatches(pattern, b, a).length > 0;

function hasOwnCode(text: string, other: string): boolean {
  const [words, squeezed] = [new Set(codeIn(other)), other.replace(/\s/g, '')];
  return !codeIn(text).every((word) => words.has(word) || (/\w/.test(word) && squeezed.includes(word)));
}

const differInSize = (a = '', b = ''): boolean => numericOrder([a, b]) === 'ordered';

/** "Thirty days" for "twenty days", or "5 minutes" for "5 seconds" within a sentence. */
const hasOtherQuantity = (a: string, b: string): boolean =>
  differInSize(a, b) || differInSize(ownMatches(AMOUNT, a, b)[0], ownMatches(AMOUNT, b, a)[0]);

/** Whether a number, a sign or a piece of code was replaced by another. One that was only dropped from a sentence, or added to it, is not. */
export function hasOtherValue(before: string, after: string): boolean {
  const [old, now] = [before.slice(0, MAX_READ_LENGTH), after.slice(0, MAX_READ_LENGTH)];
  if (SIGNS.some((sign) => isReplaced(sign, old, now))) return true;
  const [a, b] = [withDigits(plainText(old)), withDigits(plainText(now))];
  if (a.replace(/\s/g, '') === b.replace(/\s/g, '')) return false;
  if (isFormula(a) && isFormula(b)) return true;
  if (isReplaced(NUMBER, a, b) || isReplaced(SIZE_UNIT, a, b) || hasOtherQuantity(old, now)) return true;
  if (isOnlyNumbers(a) && isOnlyNumbers(b) && a.match(NUMBER)?.length !== b.match(NUMBER)?.length)
    return true;
  const [lost, gained] = [hasOwnCode(a, b), hasOwnCode(b, a)];
  return (lost && (gained || isOneWord(a))) || (gained && isOneWord(b));
}

/** Whether the same words stand in another order that says something else: "A calls B", "B calls A". */
export function hasSwappedWords(before: string, after: string): boolean {
  const [a, b] = [tokenize(before), tokenize(after)];
  if (a.toSorted().join() !== b.toSorted().join()) return false;
  const first = a.findIndex((token, index) => token !== b[index]);
  const last = a.findLastIndex((token, index) => token !== b[index]);
  if (first < 0 || a.slice(first, last + 1).some((token) => CONJUNCTIONS.has(token))) return false;
  // A phrase that moved as a whole says the same, unless the text lists steps.
  const [moved, now] = [a, b].map((tokens) => tokens.slice(first, last + 1).join(' '));
  const isRotated = ` ${moved} ${moved} `.includes(` ${now} `);
  return !isRotated || before.split(/[,，、→]|->|\bthen\b/).length > 2;
}

/** What was cut off, if `after` is the start of `before`. */
export function cutEnd(before: string, after: string): string | undefined {
  const [whole, start] = [foldText(before), foldText(after).replace(FULL_STOP, '')];
  if (whole.slice(0, start.length).toLowerCase() !== start.toLowerCase()) return undefined;
  const end = whole.slice(start.length);
  // "Java" is not "JavaScript" cut short.
  const isOtherWord = !start.includes(' ') && /[A-Za-z\d]$/.test(start) && /^[A-Za-z\d+#]/.test(end);
  return isOtherWord || !/[\p{L}\d]/u.test(end) ? undefined : end.replace(/^[\s,;:，、；：]+/, '');
}

/** Whether only spelling, punctuation or small words differ. */
export function saysTheSame(before: string, after: string): boolean {
  const terms = (text: string): Terms => termsOf(text.replace(/n['’]t\b/g, ' not'));
  if (hasOtherValue(before, after)) return false;
  return (
    plainText(before) === plainText(after) ||
    (similarity(terms(before), terms(after)) === 1 &&
      !isOpposite(before, after) &&
      !hasSwappedWords(before, after))
  );
}
