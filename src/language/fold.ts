import { lazy } from '../util/cache.js';

// Anything but printable ASCII with single spaces between words.
const MAY_FOLD = /[^ -~]|^ | $| {2}/;
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x08\x0E-\x1F\x7F-\x9F\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g;
// Joiners spell words in Persian and Indic scripts and compose emoji; anywhere else they are noise.
const NEEDLESS_JOINER =
  /(?<![\u0600-\u0DFF\u1000-\u109F\u1780-\u18AF\u2600-\u27BF\uDC00-\uDFFF]\uFE0F?)[\u200C\u200D]/g;

const MAX_RUN_OF_MARKS = 256;
const longRunOfMarks = lazy(() => new RegExp(`\\p{M}{${MAX_RUN_OF_MARKS}}`, 'gu'));

/** Normalising sorts each run of combining marks in quadratic time, so runs longer than any real text has are cut. */
export function normalized(text: string): string {
  if (text.length <= MAX_RUN_OF_MARKS) return text.normalize('NFC');
  return text.replace(longRunOfMarks(), '$&\u034F').normalize('NFC');
}

/**
 * The text as a reader sees it, for comparing: NFC, without invisible characters, white space folded.
 * Text of several lines keeps its indentation and line breaks, which matter in code.
 */
export function foldText(text: string): string {
  if (!MAY_FOLD.test(text)) return text;
  const visible = normalized(text.replace(INVISIBLE, '').replace(NEEDLESS_JOINER, '')).trim();
  if (!/[\r\n]/.test(visible)) return visible.replace(/\s+/g, ' ');
  return visible
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n');
}

export function isBlank(text: string): boolean {
  return !/[!-~\u4E00-\u9FFF]/.test(text) && foldText(text) === '';
}

const MAX_TO_COMPARE = 8;

/** The code of an ASCII letter in lower case, a digit or a Chinese character. Folding never changes these. */
function stableCode(code: number): number | undefined {
  const lower = code | 0x20;
  if (lower >= 0x61 && lower <= 0x7a) return lower;
  return (code >= 0x30 && code <= 0x39) || (code >= 0x4e00 && code <= 0x9fff) ? code : undefined;
}

function surelyDiffer(a: string, b: string): boolean {
  const end = Math.min(a.length, b.length);
  let offset = 0;
  while (offset < end && a.charCodeAt(offset) === b.charCodeAt(offset)) offset++;
  if (offset === end) return false;
  const first = stableCode(a.charCodeAt(offset));
  const second = stableCode(b.charCodeAt(offset));
  return first !== undefined && second !== undefined && first !== second;
}

/** A quick test that saves folding the texts. True if they all differ, even ignoring case; false if unsure. */
export function surelyDistinct(texts: readonly { readonly value: string }[]): boolean {
  if (texts.length > MAX_TO_COMPARE) return false;
  for (let i = 1; i < texts.length; i++)
    for (let j = 0; j < i; j++) if (!surelyDiffer(texts[i]?.value ?? '', texts[j]?.value ?? '')) return false;
  return true;
}
