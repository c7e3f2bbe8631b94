import type { Example } from '../model/rule.js';
import { isObject } from '../util/json.js';
import { LESSON_FILE } from './files/quiz-names.js';

/** An example's files by path. */
export function exampleFiles(example: Example): [string, unknown][] {
  return isObject(example) && isObject(example.files)
    ? Object.entries(example.files)
    : [[`lesson/${LESSON_FILE}`, example]];
}

const ONE_LINE = 100;

const inline = (value: unknown): string => {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, entry]) => `${JSON.stringify(key)}: ${inline(entry)}`)
    .join(', ')} }`;
};

/** JSON as people write it: whatever fits on a line stays on one. */
export function readableJson(value: unknown, indent = ''): string {
  const short = inline(value);
  if (typeof value !== 'object' || value === null || indent.length + short.length <= ONE_LINE - 12)
    return short;
  const inner = `${indent}  `;
  const entries = Object.entries(value).map(
    ([key, entry]) =>
      `${inner}${Array.isArray(value) ? '' : `${JSON.stringify(key)}: `}${readableJson(entry, inner)}`,
  );
  return `${Array.isArray(value) ? '[' : '{'}\n${entries.join(',\n')}\n${indent}${Array.isArray(value) ? ']' : '}'}`;
}
