import { type Node, parseTree } from 'jsonc-parser';
import { jsonReader } from '../json/index.js';
import type { Syntax, TreeNode } from './tree.js';

const spanOf = ({ offset, length }: Node) => ({ start: offset, end: offset + length });

function convert(node: Node, text: string): TreeNode {
  const { type, children = [], value } = node;
  const { start, end } = spanOf(node);
  if (type === 'array')
    return { kind: 'list', start, end, items: children.map((item) => convert(item, text)) };
  if (type === 'string') return { kind: 'scalar', start, end, text: value };
  if (type !== 'object') return { kind: 'scalar', start, end, text: text.slice(start, end), value };
  const entries = children.map((member) => {
    const [key, inner] = member.children as [Node, Node];
    return [key.value as string, { key: spanOf(key), value: convert(inner, text) }] as const;
  });
  return { kind: 'map', start, end, entries: new Map(entries) };
}

export const syntax: Syntax = {
  name: 'JSON',
  parse(text) {
    const document = jsonReader.read({ text, hasBom: false });
    const root = document.fatal ? undefined : convert(parseTree(text) as Node, text);
    return { root, faults: document.faults() };
  },
};
