import { visit } from 'jsonc-parser';
import { duplicateKey, MAX_FINDINGS, type RuleFinding } from '../../model/faults.js';
import { childPointer } from '../../model/pointer.js';
import type { Span } from '../../model/range.js';
import { MAX_DEPTH } from '../tree/tree.js';

/** The offset of the quote that closes the string opened at `start`, or the text's length. */
export function stringEnd(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === 0x5c) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

/** The offset of the first bracket from `start` on that brings the nesting to `target`. */
function bracketAtDepth(text: string, start: number, target: number): number | undefined {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0x22) at = stringEnd(text, at);
    else if ((unit === 0x5b || unit === 0x7b) && ++depth === target) return at;
    else if ((unit === 0x5d || unit === 0x7d) && --depth === target) return at;
  }
  return undefined;
}

/** The offset of the bracket at which the nesting passes the limit, if it does. */
export const tooDeepAt = (text: string): number | undefined => bracketAtDepth(text, 0, MAX_DEPTH + 1);

/** The offset of the bracket that closes the one at `start`, in valid JSON. */
export const containerEnd = (text: string, start: number): number =>
  bracketAtDepth(text, start, 0) ?? text.length;

/** NaN past the depth limit. */
function countKeys(data: unknown, depth: number): number {
  if (depth > MAX_DEPTH) return NaN;
  const isList = Array.isArray(data);
  const values = isList ? data : Object.values(data ?? {});
  let count = isList ? 0 : values.length;
  for (let index = 0; index < values.length; index++) {
    const value: unknown = values[index];
    if (typeof value === 'object' && value !== null) count += countKeys(value, depth + 1);
  }
  return count;
}

const KEY_END = /"\s*:/g;

/** True proves that no key is repeated and nothing is too deep: the text has as many keys as the data. */
export function passesQuickCheck(text: string, data: unknown): boolean {
  return typeof data !== 'object' || countKeys(data, 1) === (text.match(KEY_END)?.length ?? 0);
}

export function duplicateKeys(text: string): RuleFinding[] {
  const faults: RuleFinding[] = [];
  const openObjects: Map<string, Span>[] = [];
  visit(text, {
    onObjectBegin: () => void openObjects.push(new Map()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty(key, offset, length, _line, _column, path) {
      const seen = openObjects.at(-1);
      const earlier = seen?.get(key);
      const span = { start: offset, end: offset + length };
      seen?.set(key, span);
      if (!earlier || faults.length > MAX_FINDINGS) return;
      faults.push(duplicateKey(key, childPointer('', ...path(), key), span, earlier));
    },
  });
  return faults;
}
