import type { Span } from './range.js';

export interface Splice extends Span {
  readonly text: string;
}

/** The splices must not overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const parts: string[] = [];
  let kept = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    parts.push(text.slice(kept, splice.start), splice.text);
    kept = splice.end;
  }
  parts.push(text.slice(kept));
  return parts.join('');
}
