import { diffArrays } from 'diff';
import type { Splice } from '../model/splice.js';

const TOKEN = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|\s+|\w+|[^]/gu;

/** Past this many changed tokens the search takes too long, and one splice spans them all. */
const MOST_EDITS = 2000;

/** The protocol has no position inside a surrogate pair or a CRLF. */
const splitsPair = (text: string, at: number): boolean =>
  at > 0 && /^(?:\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF])/.test(text.slice(at - 1, at + 1));

/** The splice without the start and the end that it would leave as they are. */
function narrow(before: string, { start, end, text }: Splice): Splice {
  const old = before.slice(start, end);
  const most = Math.min(old.length, text.length);
  let head = 0;
  while (head < most && old[head] === text[head]) head++;
  if (splitsPair(old, head) || splitsPair(text, head)) head--;
  let tail = 0;
  while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  if (splitsPair(old, old.length - tail) || splitsPair(text, text.length - tail)) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** Small splices that turn one JSON text into another, so that the cursor, folds and marks stay in place. */
export function splicesBetween(before: string, after: string): Splice[] {
  const tokens = (text: string): string[] => text.match(TOKEN) ?? [];
  const parts = diffArrays(tokens(before), tokens(after), { maxEditLength: MOST_EDITS });
  if (!parts) return [narrow(before, { start: 0, end: before.length, text: after })];
  const splices: Splice[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const text = value.join('');
    const end = added ? at : at + text.length;
    if (added || removed) {
      const adjoining = splices.at(-1)?.end === at ? splices.pop() : undefined;
      splices.push({
        start: adjoining?.start ?? at,
        end,
        text: (adjoining?.text ?? '') + (added ? text : ''),
      });
    }
    at = end;
  }
  return splices.map((splice) => narrow(before, splice));
}
