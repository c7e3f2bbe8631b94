import { isDeepStrictEqual } from 'node:util';
import { isCollection, isMap, type Node, parse, parseDocument, stringify } from 'yaml';
import { isObject } from '../../core/json.js';
import type { Addition } from './files.js';

type Tree = Record<string, unknown> | unknown[];

export const formatYaml = (value: unknown): string => stringify(value, { lineWidth: 0, version: '1.1' });

/** The data as it must be afterwards: lists are joined, and mappings merged. */
function merged(old: unknown, more: unknown): unknown {
  if (Array.isArray(old) && Array.isArray(more)) return [...old, ...more];
  if (!isObject(old) || !isObject(more)) return more ?? old;
  return {
    ...old,
    ...Object.fromEntries(Object.keys(more).map((key) => [key, merged(old[key], more[key])])),
  };
}

/** The deepest collection that the file has on the way into `more`, and what is to go at its end. */
function deepest(node: Node, more: Tree): [Node, Tree] {
  const [key, inner] = (isObject(more) && Object.entries(more)[0]) || [];
  const child = isMap(node) ? node.get(key, true) : undefined;
  return isCollection(child) ? deepest(child, inner as Tree) : [node, more];
}

function splice(text: string, top: Node | null, more: Tree): string {
  const [node, rest] = top ? deepest(top, more) : [undefined, more];
  const [start, end] = node?.range ?? [0, text.length];
  const indent = ' '.repeat(node ? start - text.lastIndexOf('\n', start) - 1 : 0);
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const head = text.slice(0, end).replace(/[ \t]+$/, '');
  const lines = formatYaml(rest)
    .replace(/^(?=.)/gm, indent)
    .replaceAll('\n', eol);
  return `${head}${/(?:^|\n)$/.test(head) ? '' : eol}${lines}${text.slice(head.length)}`;
}

/** Merges `more`, which has one key at each level above the new part, into block-style YAML. */
export function yamlAddition(more: Tree, note: string): Addition {
  return {
    note,
    snippet: formatYaml(more),
    addTo(text) {
      const before = parseDocument(text);
      const [error] = before.errors;
      if (error) return { obstacle: `it has a syntax error on line ${error.linePos?.[0].line}` };
      try {
        const data: unknown = before.toJS();
        const spliced = splice(text, data === null ? null : before.contents, more);
        const after: unknown = parse(spliced, { logLevel: 'error' });
        if (isDeepStrictEqual(after, merged(data, more))) return spliced;
      } catch {
        // Flow style doesn't parse with block style spliced in.
      }
      return { obstacle: "its layout can't be added to safely" };
    },
  };
}
