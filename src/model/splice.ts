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

const growthOf = ({ start, end, text }: Splice): number => text.length - (end - start);

/** The splices of the original text that do `first` and then `second`. `middle` is the text between the two. */
export function composeSplices(
  first: readonly Splice[],
  middle: string,
  second: readonly Splice[],
): Splice[] {
  let growth = 0;
  const earlier = first
    .toSorted((a, b) => a.start - b.start)
    .map((splice) => {
      const start = splice.start + growth;
      growth += growthOf(splice);
      return { start, end: start + splice.text.length, splice, isEarlier: true };
    });
  const later = second.map((splice) => ({ ...splice, splice, isEarlier: false }));

  // Splices that touch in the middle text become one.
  const groups: { start: number; end: number; growth: number; inner: Splice[] }[] = [];
  for (const { start, end, splice, isEarlier } of [...earlier, ...later].sort((a, b) => a.start - b.start)) {
    let group = groups.at(-1);
    if (!group || start > group.end) groups.push((group = { start, end, growth: 0, inner: [] }));
    group.end = Math.max(group.end, end);
    if (isEarlier) group.growth += growthOf(splice);
    else group.inner.push({ start: start - group.start, end: end - group.start, text: splice.text });
  }
  growth = 0;
  return groups.map((group) => ({
    start: group.start - growth,
    end: group.end - (growth += group.growth),
    text: applySplices(middle.slice(group.start, group.end), group.inner),
  }));
}
