import { displayWidth } from '../language/width.js';
import { isPlainAscii } from '../util/phrase.js';
import { safeText } from './escape.js';

/** A line ready to print, and the columns of the marked part in it. */
export interface Excerpt {
  readonly text: string;
  readonly indent: number;
  readonly width: number;
}

const MIN_CONTEXT = 16;

const show = (text: string): string => safeText(text.replaceAll('\t', '    '));
const isLowSurrogate = (line: string, at: number): boolean => (line.charCodeAt(at) & 0xfc00) === 0xdc00;

/** The furthest offset from `from`, towards `limit`, up to which the text fits in `columns`. */
function plainReach(_line: string, from: number, limit: number, columns: number): number {
  return limit < from ? Math.max(limit, from - columns) : Math.min(limit, from + columns);
}

function measuredReach(line: string, from: number, limit: number, columns: number): number {
  const step = limit < from ? -1 : 1;
  let at = from;
  for (let used = 0; at !== limit && Math.abs(at - from) < 4 * columns;) {
    const next = at + step * (isLowSurrogate(line, at + step) ? 2 : 1);
    const unit = line.charCodeAt(Math.min(at, next));
    used +=
      unit >= 0x20 && unit < 0x7f
        ? 1
        : displayWidth(show(line.slice(Math.min(at, next), Math.max(at, next))));
    if (used > columns || (limit - next) * step < 0) break;
    at = next;
  }
  return at;
}

/** The line around the offsets `start` to `end`, cropped to about `columns`, with tabs and hidden characters made visible. */
export function excerpt(line: string, start: number, end: number, columns: number): Excerpt {
  // Plain text is the usual case, and takes a column for each character.
  const isPlain = line.length < 16 * columns && isPlainAscii(line) && !line.includes('##');
  const reach = isPlain ? plainReach : measuredReach;
  const fitsFromLeft =
    start < line.length && reach(line, 0, line.length, columns) >= Math.min(end, start + MIN_CONTEXT);
  const from = fitsFromLeft
    ? 0
    : reach(line, start, 0, Math.max(MIN_CONTEXT, start < line.length ? columns >> 2 : columns - 2));
  const lead = from > 0 ? '…' : '';
  const to = Math.max(start, reach(line, from, line.length, columns - lead.length));
  // Escapes depend on what comes before them, so the marks are measured on whole prefixes.
  const widthUpTo = (offset: number): number =>
    isPlain ? offset - from : displayWidth(show(line.slice(from, offset)));
  const before = widthUpTo(start);
  const shown = line.slice(from, to);
  return {
    text: `${lead}${isPlain ? shown : show(shown)}${to < line.length ? '…' : ''}`,
    indent: lead.length + before,
    width: Math.max(1, widthUpTo(Math.min(end, to)) - before),
  };
}
