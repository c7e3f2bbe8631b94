import { inertJson } from './inert.js';

/** A JSON array with one item a line. `indent` is that of its brackets. */
export function* jsonList(items: Iterable<unknown>, indent = ''): Iterable<string> {
  let isFirst = true;
  for (const item of items) {
    yield `${isFirst ? '[' : ','}\n${indent}  ${inertJson(item, 0)}`;
    isFirst = false;
  }
  yield isFirst ? '[]' : `\n${indent}]`;
}
