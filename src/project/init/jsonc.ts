import { isDeepStrictEqual } from 'node:util';
import { type Node, parse, type ParseError, parseTree } from 'jsonc-parser';
import { isObject } from '../../core/json.js';
import type { Addition } from './files.js';

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

const endOf = (node: Node): number => node.offset + node.length;
const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';

function read(text: string): { data: unknown; errors: ParseError[] } {
  const errors: ParseError[] = [];
  return { data: parse(text, errors, OPTIONS), errors };
}

/** The list under a key of the top object, or an empty one. */
export function jsoncList(text: string, key: string): unknown[] {
  const { data } = read(text);
  return isObject(data) && Array.isArray(data[key]) ? data[key] : [];
}

/** Puts an entry before the closing bracket, so that it comes after every comment. */
function append(text: string, parent: Node, entry: string, step: string): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const last = parent.children?.at(-1);
  const close = endOf(parent) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const from = last ? endOf(last) : at;
  const hasComma = text
    .slice(from, close)
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .includes(',');
  const head = text.slice(0, from) + (last && !hasComma ? ',' : '') + text.slice(from, at);
  const isOneLine = !text.slice(parent.offset, close).includes('\n');
  if (isOneLine && !entry.includes('\n')) return `${head}${last ? ' ' : ''}${entry}${text.slice(at)}`;

  const outer = indentAt(text, parent.offset);
  const indent =
    last && lineStart(text, last.offset) > parent.offset ? indentAt(text, last.offset) : outer + step;
  const tail = text.slice(at, close).includes('\n') ? text.slice(at) : eol + outer + text.slice(close);
  return head + `\n${entry}${hasComma ? ',' : ''}`.replaceAll('\n', eol + indent) + tail;
}

/** A list of plain values stays on one line. */
const format = (value: unknown, step: string): string =>
  JSON.stringify(value, null, step).replace(/\[\n(?:\s*"(?:[^"\\]|\\.)*",?\n)+\s*\]/g, (list) =>
    list.replace(/,\n\s*/g, ', ').replace(/\n\s*/g, ''),
  );

export const formatJson = (value: unknown): string => `${format(value, '  ')}\n`;

function splice(text: string, key: string, items: readonly unknown[]): string {
  const top = parseTree(text, [], OPTIONS);
  if (!top) return `${text}${/(?:^|\n)$/.test(text) ? '' : '\n'}${formatJson({ [key]: items })}`;
  const step = (top.children?.[0] && indentAt(text, top.children[0].offset)) || '  ';
  const list = top.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
  if (!list) return append(text, top, `${JSON.stringify(key)}: ${format(items, step)}`, step);
  const [first, ...rest] = items;
  const spliced = append(text, list, format(first, step), step);
  return rest.length > 0 ? splice(spliced, key, rest) : spliced;
}

/** Adds items to the list under a key of the top object. No character that was there is changed. */
export function jsoncAddition(key: string, items: readonly unknown[], note: string): Addition {
  return {
    note,
    snippet: formatJson({ [key]: items }),
    addTo(text) {
      const { data = {}, errors } = read(text);
      if (errors[0])
        return {
          obstacle: `it has a syntax error on line ${text.slice(0, errors[0].offset).split('\n').length}`,
        };
      if (!isObject(data)) return { obstacle: 'it holds no object' };
      if (key in data && !Array.isArray(data[key])) return { obstacle: `its "${key}" is no list` };
      const spliced = splice(text, key, items);
      const expected = { data: { ...data, [key]: [...jsoncList(text, key), ...items] }, errors: [] };
      return isDeepStrictEqual(read(spliced), expected)
        ? spliced
        : { obstacle: "it can't be added to safely" };
    },
  };
}
