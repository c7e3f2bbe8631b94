// Text that only takes up room, in any language.
import { lazy } from '../util/cache.js';
import { withoutQuotesOrCode } from './characters/exact-text.js';
import { isPlaceholder } from './placeholder.js';
import { textLength } from './width.js';
import { MAX_READ_LENGTH, tokenSpan } from './words/tokens.js';

export interface Filler {
  readonly kind: 'blanks' | 'run' | 'repeat' | 'mash' | 'lorem';
  readonly text: string;
  /** What is repeated. A question that shows this may be about it. */
  readonly unit: string;
}

const MAX_REPEATED_WORDS = 24;

const BLANK = String.raw`[^\S\r\n]|[\p{Default_Ignorable_Code_Point}\u2800]`;
// Indentation and the tags of a flag emoji are no padding.
const blanks = lazy(() => new RegExp(`(?<=[^\\s\\u{1F3F4}\\u{E0020}-\\u{E007F}])(?:${BLANK}){5,}`, 'u'));
const MAY_HAVE_RUN =
  /([^\d\s][^]?)\1\1|\s\s|[\u00AD\u115F\u1160\u200B-\u200F\u2060-\u2064\u2800\u3164\uFEFF\uFFA0]/;
// Six dots, or two ellipses, are the usual ellipsis in Chinese. Capitals may be a gene or a format: "AAAAA".
const run = lazy(() => /([\p{Ll}\p{Lo}])\1{4,}|(\p{Lu})\2{9,}|(…)\3{2,}|([\p{P}\p{S}])(?: ?\4){6,}/u);
const LOREM = /lorem ipsum|dolor sit amet|consectetur adipiscing/i;
const KEY_ROW =
  /asdf|sdfg|dfgh|fghj|ghjk|hjkl|lkjh|fdsa|zxcv|xcvb|cvbn|qwer(?!t[yz]$)|tyuiop|фыва|йцук|ячсм|ㅁㄴㅇㄹ/;
const HOME_ROW = /^[asdfghjkl]{7,}$/;
const CONSONANTS = /[b-df-hj-np-tv-xz]{6}/;
// One test of the whole text spares three for each word.
const MAY_HAVE_MASH = new RegExp(`${KEY_ROW.source}|[asdfghjkl]{7}|${CONSONANTS.source}`);

function isMash(word: string): boolean {
  if (word.length < 4) return false;
  if (KEY_ROW.test(word)) return word !== 'asdf' && word !== 'hjkl';
  const isHomeRow = HOME_ROW.test(word);
  if (!isHomeRow && !(word.length >= 10 && CONSONANTS.test(word) && /^[a-z]+$/.test(word))) return false;
  const vowels = word.replace(/[^aeiouy]/g, '').length;
  return vowels * (isHomeRow ? 5 : 8) <= word.length;
}

function hasRepeatedPair(tokens: readonly string[]): boolean {
  for (let at = 1; at < tokens.length - 1; at++) {
    const first = Math.max(0, at - MAX_REPEATED_WORDS);
    for (let earlier = first; earlier < at; earlier++)
      if (tokens[earlier] === tokens[at] && tokens[earlier + 1] === tokens[at + 1]) return true;
  }
  return false;
}

function repeatIn(text: string, tokens: readonly string[]): Filler | undefined {
  // Any repeat has a pair of neighbours twice.
  if (!hasRepeatedPair(tokens)) return undefined;
  for (let size = 1; size <= MAX_REPEATED_WORDS && size * 2 <= tokens.length; size++) {
    for (let end = size, matched = 0; end < tokens.length; end++) {
      matched = tokens[end] === tokens[end - size] ? matched + 1 : 0;
      // A word or a short phrase must stand three times in a row, and a long phrase twice.
      if (matched !== (size < 4 ? size * 2 : size)) continue;
      const start = end + 1 - matched - size;
      const words = tokens.slice(start, start + size);
      // Numbers and single Latin letters are data.
      if (words.some((word) => /\d/.test(word)) || words.every((word) => /^[\0-\u052F]$/.test(word)))
        continue;
      const [repeated, unit] = [tokenSpan(text, start, end + 1), tokenSpan(text, start, start + size)];
      // So is a list: "true, true, true".
      if (size < 4 ? /[\p{P}\p{S}\n]/u.test(repeated) : textLength(unit) < 16) continue;
      return { kind: 'repeat', text: repeated, unit };
    }
  }
  return undefined;
}

function runIn(text: string): Filler | undefined {
  if (!MAY_HAVE_RUN.test(text)) return undefined;
  const spaces = text.includes('\n') ? undefined : blanks().exec(text)?.[0];
  if (spaces) return { kind: 'blanks', text: spaces, unit: spaces.slice(0, 2) };
  const match = run().exec(text);
  if (!match) return undefined;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  // A run alone may be the answer to its question, and marks between words are a blank to fill.
  const isMarks = !match[1] && !match[2];
  if (!/[\p{L}\p{N}]/u.test(before) || (isMarks && /[\p{L}\p{N}]/u.test(after))) return undefined;
  return { kind: 'run', text: match[0], unit: [...match[0]].slice(0, 3).join('') };
}

function fillerIn(text: string, tokens: readonly string[]): Filler | undefined {
  const lorem = LOREM.exec(text)?.[0];
  if (lorem) return isPlaceholder(text) ? undefined : { kind: 'lorem', text: lorem, unit: lorem };
  const found = runIn(text) ?? repeatIn(text, tokens);
  if (found) return found;
  // One word alone, or one with capitals, may be a name: "strncpy", "XMLHttp".
  if (tokens.length < 2 || !MAY_HAVE_MASH.test(text)) return undefined;
  const mash = tokens.find((word) => isMash(word) && text.includes(word));
  return mash === undefined ? undefined : { kind: 'mash', text: mash, unit: mash };
}

/** The filler in a text with these tokens. What stands in quotes or code is none. */
export function findFiller(text: string, tokens: readonly string[]): Filler | undefined {
  const head = text.slice(0, MAX_READ_LENGTH);
  const filler = fillerIn(head, tokens);
  return filler && withoutQuotesOrCode(head).toLowerCase().includes(filler.text.toLowerCase())
    ? filler
    : undefined;
}
