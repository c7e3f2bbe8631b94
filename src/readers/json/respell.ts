import { unicodeEscape } from '../../util/phrase.js';

/** The JSON string for `value`, in which what is left of the string `written` keeps its escapes. */
export function respell(written: string, value: string): string {
  if (!written.includes('\\')) return JSON.stringify(value);
  const old = JSON.parse(written) as string;
  const spellings = written.slice(1, -1).match(/\\u.{4}|\\.|[^]/g) ?? [];
  const shorter = Math.min(old.length, value.length);
  let head = 0;
  while (head < shorter && old[head] === value[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old[old.length - 1 - tail] === value[value.length - 1 - tail]) tail++;

  // Between the common head and tail, each character takes the spellings that it had, in their order.
  const unused = new Map<string, string[]>();
  for (let at = old.length - tail - 1; at >= head; at--) {
    const list = unused.get(old.charAt(at)) ?? [];
    list.push(spellings[at] ?? '');
    unused.set(old.charAt(at), list);
  }
  const isAsciiOnly = !/[^ -~]/.test(written) && /\\u(?!00[0-7])/.test(written);
  const spell = (unit: string): string =>
    unused.get(unit)?.pop() ??
    (unit <= '~' ? JSON.stringify(unit).slice(1, -1) : isAsciiOnly ? unicodeEscape(unit) : unit);
  const middle = value
    .slice(head, value.length - tail)
    .split('')
    .map(spell);
  return `"${[...spellings.slice(0, head), ...middle, ...spellings.slice(old.length - tail)].join('')}"`;
}
