import { safeJson } from './escape.js';
import type { FormatInput } from './format.js';

/** A JSON array with one item a line. `indent` is that of its brackets. */
export function* jsonList(items: Iterable<unknown>, indent = ''): Iterable<string> {
  let isFirst = true;
  for (const item of items) {
    yield `${isFirst ? '[' : ','}\n${indent}  ${safeJson(item, 0)}`;
    isFirst = false;
  }
  yield isFirst ? '[]' : `\n${indent}]`;
}

/** One diagnostic a line: short enough to read, and easy to compare. */
export function* json({ result }: FormatInput): Iterable<string> {
  yield `{\n  "version": ${result.version},\n  "summary": ${safeJson(result.summary, 0)},\n  "diagnostics": `;
  yield* jsonList(result.diagnostics, '  ');
  yield `,\n  "failures": ${safeJson(result.failures, 0)}\n}\n`;
}
