import { eastAsianWidth } from 'get-east-asian-width';
import { isPlainAscii } from '../util/phrase.js';

const ZERO_WIDTH = /[\p{M}\p{Cc}\p{Default_Ignorable_Code_Point}\u1160-\u11FF]/u;
const JOINER = 0x200d;

const isEmoji = (code: number): boolean =>
  code >= 0x1f000 ? code <= 0x1faff : code >= 0x2600 && code <= 0x27bf;
const isSkinTone = (code: number): boolean => code >= 0x1f3fb && code <= 0x1f3ff;

function codePointWidth(code: number, previous: number): number {
  if (code < 0x300) {
    if (code === 0x09 || code === 0x0a) return 1;
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code === 0xad ? 0 : 1;
  }
  if (code >= 0x4e00 && code <= 0x9fff) return 2;
  // The parts of a composed emoji are drawn as one.
  if (isEmoji(code) && (previous === JOINER || (isSkinTone(code) && isEmoji(previous)))) return 0;
  return ZERO_WIDTH.test(String.fromCodePoint(code)) ? 0 : eastAsianWidth(code);
}

/** The columns that the text takes on a screen. */
export function displayWidth(text: string): number {
  if (isPlainAscii(text)) return text.length;
  let width = 0;
  let previous = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.codePointAt(offset) ?? 0;
    if (code > 0xffff) offset++;
    width += codePointWidth(code, previous);
    previous = code;
  }
  return width;
}

/** How long a text looks to a learner: East Asian wide characters count 2, combining and invisible ones 0. */
export function textLength(text: string): number {
  return displayWidth(text.trim());
}
