import type { Option } from '../../src/plugin.js';
import type { Repeat } from './repeats.js';

const MOST_TO_PAIR = 8;

/** An ASCII letter in lower case, a digit or a Chinese character: no folding turns one into another. */
function firmCode(code: number): number | undefined {
  const lower = code | 0x20;
  if (lower >= 0x61 && lower <= 0x7a) return lower;
  return (code >= 0x30 && code <= 0x39) || (code >= 0x4e00 && code <= 0x9fff) ? code : undefined;
}

function plainlyDiffer(a: string, b: string): boolean {
  let offset = 0;
  while (offset < a.length && a.charCodeAt(offset) === b.charCodeAt(offset)) offset++;
  const first = firmCode(a.charCodeAt(offset));
  const second = firmCode(b.charCodeAt(offset));
  return first !== undefined && second !== undefined && first !== second;
}

/** A quick test that spares most questions the folding of their options. False says nothing. */
export function plainlyDistinct(options: readonly Option[]): boolean {
  if (options.length > MOST_TO_PAIR) return false;
  for (let later = 1; later < options.length; later++) {
    const text = options[later]?.value ?? '';
    for (let earlier = 0; earlier < later; earlier++)
      if (!plainlyDiffer(options[earlier]?.value ?? '', text)) return false;
  }
  return true;
}

/**
 * Options that are alike, with the one to keep first: the answer, else the plainest. It doesn't go by
 * position, so that a finding stays on the same option, and in the baseline, through a shuffle.
 */
export function keeperFirst(alike: Repeat<Option>, answer: Option | undefined): Repeat<Option> {
  const byText = (a: string, b: string): number => a.length - b.length || Number(a > b) - Number(a < b);
  return alike.sort((a, b) => Number(b === answer) - Number(a === answer) || byText(a.value, b.value));
}
