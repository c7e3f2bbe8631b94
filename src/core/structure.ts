import { visit } from 'jsonc-parser';
import { quote } from '../text/phrase.js';
import { childPointer, type JsonObject } from './json.js';
import type { Problem } from './problem.js';
import type { Span } from './range.js';

export const MAX_DEPTH = 64;

/** The offset of the quote that closes the string opened at `start`, or the text's length. */
function stringEnd(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === 0x5c) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

/** What `JSON.parse` doesn't tell: how many keys are written, and where the nesting passes the limit. */
export function scanStructure(text: string): { keys: number; tooDeepAt?: number } {
  let keys = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0x20) continue;
    if (unit === 0x22) at = stringEnd(text, at);
    else if (unit === 0x3a) keys++;
    else if (unit === 0x5d || unit === 0x7d) depth--;
    else if ((unit === 0x5b || unit === 0x7b) && ++depth > MAX_DEPTH) return { keys, tooDeepAt: at };
  }
  return { keys };
}

export function countKeys(data: unknown): number {
  if (typeof data !== 'object' || data === null) return 0;
  let count = 0;
  if (Array.isArray(data)) for (const item of data) count += countKeys(item);
  else for (const key in data) count += 1 + countKeys((data as JsonObject)[key]);
  return count;
}

export function duplicateKeys(text: string): Problem[] {
  const problems: Problem[] = [];
  const openObjects: Map<string, Span>[] = [];
  visit(text, {
    onObjectBegin: () => void openObjects.push(new Map()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty(key, offset, length, _line, _column, path) {
      const seen = openObjects.at(-1);
      const earlier = seen?.get(key);
      const span = { start: offset, end: offset + length };
      seen?.set(key, span);
      if (!earlier) return;
      const pointer = [...path(), key].reduce<string>(childPointer, '');
      problems.push({
        rule: 'duplicate-key',
        severity: 'error',
        pointer,
        span,
        message: `${quote(key)} stands twice in this object, and only the last one counts`,
        help: 'remove the one that is wrong',
        related: [{ pointer, span: earlier, message: 'this one is ignored' }],
      });
    },
  });
  return problems;
}
