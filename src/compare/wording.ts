// How two wordings of one text differ.
import { foldText } from '../language/fold.js';
import { splitWords } from '../language/words/find.js';
import { similarity, type Terms, termsOf } from '../language/words/similarity.js';
import { tokenize } from '../language/words/tokens.js';
import { isOpposite } from './polarity.js';

const QUOTES = /["`“”‘«»「」]|\*\*|(?<![A-Za-z])['’]|['’](?![A-Za-z])/g;

/** The text without what only dresses it: capitals, quotes and the full stop. */
export const plainText = (text: string): string =>
  foldText(text.replace(QUOTES, ''))
    .toLowerCase()
    .replace(/(?:\.{3}|[.。…])$/, '');

const NUMBER_WORDS = splitWords('zero one two three four five six seven eight nine ten eleven twelve');
const NUMBER_WORD = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join('|')})\b`, 'g');

/** Writes each number in one way: "four" as 4, "1,000" as 1000, "0.50" as 0.5. */
export const withDigits = (plain: string): string =>
  plain
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word)))
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/(?<=\d)\.\d{1,20}(?![\d.])/g, (decimals) => decimals.replace(/\.?0*$/, ''));

const NUMBER = /(?:(?<![\w)])[-−])?\d+(?:\.\d+)*|[²³]|\b(?:thousand|[mb]illion|trillion)\b/g;
const SIZE_UNIT = /\b[kmgt]i?b\b/g;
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

/** A text is read up to here, so that comparing stays cheap. */
const LONGEST_READ = 2000;

/** Whether `text` has a number, a unit of size or a piece of code that `other` lacks. */
function ownValues(text: string, other: string): { number: boolean; unit: boolean; code: boolean } {
  const hasOwn = (pattern: RegExp): boolean => {
    const others = new Set(other.match(pattern));
    return (text.match(pattern) ?? []).some((value) => !others.has(value));
  };
  const [words, squeezed] = [new Set(codeIn(other)), other.replace(/\s/g, '')];
  const isInOther = (word: string): boolean =>
    words.has(word) || (/\w/.test(word) && squeezed.includes(word));
  return {
    number: hasOwn(NUMBER),
    unit: hasOwn(SIZE_UNIT),
    code: !codeIn(text).every(isInOther),
  };
}

/** Whether a number or a piece of code was replaced by another. One that was only dropped or added is not. */
export function hasOtherValue(before: string, after: string): boolean {
  const [a = '', b = ''] = [before, after].map((text) => withDigits(plainText(text.slice(0, LONGEST_READ))));
  if (a.replace(/\s/g, '') === b.replace(/\s/g, '')) return false;
  const [lost, gained] = [ownValues(a, b), ownValues(b, a)];
  if (isFormula(a) && isFormula(b)) return true;
  if ((lost.code && isOneWord(a)) || (gained.code && isOneWord(b))) return true;
  return (lost.number && gained.number) || (lost.unit && gained.unit) || (lost.code && gained.code);
}

const CONJUNCTIONS = new Set(splitWords('and or und et y 和 与 或 と や'));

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
  const [whole, start] = [foldText(before), foldText(after).replace(/(?:\.{3}|[.。…])$/, '')];
  if (whole.slice(0, start.length).toLowerCase() !== start.toLowerCase()) return undefined;
  const end = whole.slice(start.length);
  // "Java" is not "JavaScript" cut short.
  const isOtherWord = !start.includes(' ') && /[A-Za-z\d]$/.test(start) && /^[A-Za-z\d+#]/.test(end);
  return isOtherWord || !/[\p{L}\d]/u.test(end) ? undefined : end.replace(/^[\s,;:，、；：]+/, '');
}

/** Whether only spelling, punctuation or small words differ. */
export function saysTheSame(before: string, after: string): boolean {
  const terms = (text: string): Terms => termsOf(text.replace(/n['’]t\b/g, ' not'));
  return (
    plainText(before) === plainText(after) ||
    (similarity(terms(before), terms(after)) === 1 &&
      !isOpposite(before, after) &&
      !hasOtherValue(before, after) &&
      !hasSwappedWords(before, after))
  );
}
