import { type Node, parse, type ParseError, parseTree } from 'jsonc-parser';
import { appendLines, type Format, syntaxError } from './merge.js';

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

const endOf = (node: Node): number => node.offset + node.length;
const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';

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

export const jsonc: Format = {
  parse(text) {
    const errors: ParseError[] = [];
    const data: unknown = parse(text, errors, OPTIONS);
    if (errors[0]) throw syntaxError(text.slice(0, errors[0].offset).split('\n').length);
    return data;
  },
  stringify: (data) => `${format(data, '  ')}\n`,
  insert(text, path, part) {
    let node = parseTree(text, [], OPTIONS);
    const step = (node?.children?.[0] && indentAt(text, node.children[0].offset)) || '  ';
    // Of duplicate keys, the last one counts.
    for (const key of path)
      node =
        node?.type === 'array'
          ? node.children?.[Number(key)]
          : node?.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    if (!node) return appendLines(text, jsonc.stringify(part));
    const [key, value] = Object.entries(part)[0] ?? [];
    return append(text, node, (Array.isArray(part) ? '' : `"${key}": `) + format(value, step), step);
  },
};
