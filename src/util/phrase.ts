import { distance } from 'fastest-levenshtein';

// Controls, line separators, invisible spaces, direction overrides and halves of a surrogate pair.
const UNPRINTABLE =
  // eslint-disable-next-line no-control-regex
  /[\0-\x1F\x7F-\x9F\u00AD\u200B\u2028-\u202E\u2060-\u2069\uFEFF\uFFFE\uFFFF\uD800-\uDFFF]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

const PLAIN_ASCII = /^[ -~]*$/;

export const isPlainAscii = (text: string): boolean => PLAIN_ASCII.test(text);

export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** "U+200B". */
export const codePointName = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** The text on one line, with every character that a terminal would obey or hide written as an escape. */
export function printable(text: string): string {
  if (isPlainAscii(text)) return text;
  return text.replace(UNPRINTABLE, (character) => SHORT_ESCAPES[character] ?? unicodeEscape(character));
}

/** Cuts the text to `limit` UTF-16 units, without splitting a character. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '');
  return `${head.trimEnd()}…`;
}

/** A user's text for a message: in quotes, on one line, cut to `limit` characters. */
export function quote(text: string, limit = 48): string {
  return `"${printable(clip(text, limit))}"`;
}

/** "2,026", in every locale. */
export function formatCount(count: number): string {
  return count < 1000 ? String(count) : String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 option", "3 options". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** "a, b or c". */
export function listOf(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "a, b, c, d, e and 2 more". */
export function firstFew(items: readonly string[], most = 5): string {
  const rest = items.length > most ? [`${formatCount(items.length - most)} more`] : [];
  return listOf([...items.slice(0, most), ...rest], 'and');
}

const swapsNeighbours = (a: string, b: string): boolean =>
  distance(a, b) === 2 && [...a].sort().join() === [...b].sort().join();

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function closestWord(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.trim().toLowerCase();
  let best: string | undefined;
  let fewestEdits = Math.min(3, Math.floor(typed.length / 4)) + 1;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    if (Math.abs(known.length - typed.length) >= fewestEdits) continue;
    const edits = swapsNeighbours(typed, known) ? 1 : distance(typed, known);
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** Orders by UTF-16 unit, so that output is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
