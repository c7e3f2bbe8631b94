import { lazy } from '../../util/cache.js';
import { normalized } from '../fold.js';
import { stopWords } from './stop-words.js';

// Scripts written without spaces: Thai, Lao, Myanmar, Khmer, kana and Han.
const UNSPACED =
  '\\u0E00-\\u0EFF\\u1000-\\u109F\\u1780-\\u17FF\\u3005\\u3041-\\u30FA\\u30FC\\u3400-\\u9FFF\\uF900-\\uFAFF\\u{20000}-\\u{3FFFF}';
// Bounded, so that an endless word can't exhaust the matcher's stack.
const LETTERS = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}]){1,200}`;
const anyToken = lazy(() => new RegExp(`[${UNSPACED}]\\p{M}*|${LETTERS}(?:['’]${LETTERS})?`, 'gu'));
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const NOT_ASCII = /[^\0-\x7F]/;
const ASCII_TOKEN = /[a-z0-9]{1,200}(?:'[a-z0-9]{1,200})?/g;

/** A longer text has shown its subject by then, and no one guesses by its later words. */
export const MAX_READ_LENGTH = 2000;

const lowerCase = (text: string): string => normalized(text.slice(0, MAX_READ_LENGTH)).toLowerCase();

/**
 * The words of a text, in lower case. In a script without spaces each character is a token, and pairs of
 * tokens stand in for words: that needs no dictionary, and is the same on every version of Node.
 */
export function tokenize(text: string): string[] {
  const head = text.slice(0, MAX_READ_LENGTH);
  return (
    (NOT_ASCII.test(head) ? lowerCase(head).match(anyToken()) : head.toLowerCase().match(ASCII_TOKEN)) ?? []
  );
}

/** The text from one token to just before another, in lower case, with what stands between its tokens. */
export function tokenSpan(text: string, start: number, end: number): string {
  const lower = lowerCase(text);
  const matches = [...lower.matchAll(anyToken())].slice(start, end);
  const last = matches.at(-1);
  return last ? lower.slice(matches[0]?.index, last.index + last[0].length) : '';
}

export const isUnspaced = (token: string): boolean =>
  token.charCodeAt(0) >= 0xe00 && STARTS_UNSPACED.test(token);

/** The words that carry a text's subject. */
export function contentWords(tokens: readonly string[]): Set<string> {
  const words = new Set<string>();
  const ignored = stopWords();
  let previous = '';
  for (const token of tokens) {
    if (isUnspaced(token)) {
      if (previous) words.add(previous + token);
      previous = token;
    } else {
      if (!ignored.has(token)) words.add(token);
      previous = '';
    }
  }
  return words;
}
