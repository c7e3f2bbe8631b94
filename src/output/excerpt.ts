import { displayWidth } from '../text/width.js';
import { inertText } from './inert.js';

/** A line ready to print, and the columns of the marked part in it. */
export interface Excerpt {
  readonly text: string;
  readonly indent: number;
  readonly width: number;
}

const NEEDS_CARE = /[^ -~]|##/;
const LEAST_CONTEXT = 16;

const show = (text: string): string => inertText(text.replaceAll('\t', '    '));
const isLowSurrogate = (line: string, at: number): boolean => (line.charCodeAt(at) & 0xfc00) === 0xdc00;

/** How far from `from`, towards `limit`, the line fits in `columns`. */
function reach(line: string, from: number, limit: number, columns: number): number {
  const step = limit < from ? -1 : 1;
  const far = from + step * Math.min(columns, Math.abs(limit - from));
  if (!NEEDS_CARE.test(line.slice(Math.min(from, far), Math.max(from, far)))) return far;
  let at = from;
  for (let used = 0; at !== limit && Math.abs(at - from) < 4 * columns;) {
    const next = at + step * (isLowSurrogate(line, at + step) ? 2 : 1);
    used += displayWidth(show(line.slice(Math.min(at, next), Math.max(at, next))));
    if (used > columns || (limit - next) * step < 0) break;
    at = next;
  }
  return at;
}

/** The line around the offsets `start` to `end`, cropped to about `columns`, with tabs and hidden characters made visible. */
export function excerpt(line: string, start: number, end: number, columns: number): Excerpt {
  const fitsFromLeft = reach(line, 0, line.length, columns) >= Math.min(end, start + LEAST_CONTEXT);
  const from = fitsFromLeft ? 0 : reach(line, start, 0, Math.max(LEAST_CONTEXT, columns >> 2));
  const lead = from > 0 ? '…' : '';
  const to = Math.max(start, reach(line, from, line.length, columns - lead.length));
  // Escapes depend on what comes before them, so the marks are measured on whole prefixes.
  const widthUpTo = (offset: number): number => displayWidth(show(line.slice(from, Math.min(offset, to))));
  const before = widthUpTo(start);
  return {
    text: `${lead}${show(line.slice(from, to))}${to < line.length ? '…' : ''}`,
    indent: lead.length + before,
    width: Math.max(1, widthUpTo(end) - before),
  };
}
