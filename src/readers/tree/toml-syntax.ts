import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import type { Span } from '../../model/range.js';
import {
  badSyntax,
  defineSyntax,
  type ListNode,
  type MapNode,
  MAX_DEPTH,
  tooDeep,
  type TreeNode,
  unparsable,
} from './tree.js';

const spanOf = ({ range: [start, end] }: AST.HasLocs): Span => ({ start, end });
const emptyMap = (span: Span): MapNode => ({ kind: 'map', ...span, entries: new Map() });
const nameOf = (key: AST.TOMLBare | AST.TOMLQuoted): string =>
  key.type === 'TOMLBare' ? key.name : key.value;

/** The table that the keys lead to, which is made if it is new. The tables on the way grow to the end of `span`. */
function tableAt(top: MapNode, keys: AST.TOMLKey['keys'], span: Span): MapNode {
  let table = top;
  for (const key of keys) {
    const value = table.entries.get(nameOf(key))?.value ?? emptyMap(span);
    if (!table.entries.has(nameOf(key))) table.entries.set(nameOf(key), { key: spanOf(key), value });
    table = (value.kind === 'list' ? value.items.at(-1) : value) as MapNode;
    for (const node of [value, table]) Object.assign(node, { end: span.end });
  }
  return table;
}

function addPair(table: MapNode, pair: AST.TOMLKeyValue, depth: number, text: string): void {
  const { keys } = pair.key;
  const value = convert(pair.value, depth + keys.length, text);
  const name = nameOf(keys.at(-1) as AST.TOMLBare);
  tableAt(table, keys.slice(0, -1), spanOf(pair)).entries.set(name, { key: spanOf(pair.key), value });
}

function convert(node: AST.TOMLContentNode, depth: number, text: string): TreeNode {
  const span = spanOf(node);
  if (depth > MAX_DEPTH) throw tooDeep('TOML', span.start);
  if (node.type === 'TOMLArray')
    return { kind: 'list', ...span, items: node.elements.map((item) => convert(item, depth + 1, text)) };
  if (node.type === 'TOMLInlineTable') {
    const table = emptyMap(span);
    for (const pair of node.body) addPair(table, pair, depth, text);
    return table;
  }
  if (node.kind === 'string')
    return { kind: 'scalar', ...span, text: node.multiline ? node.value.trim() : node.value };
  const value = node.value instanceof Date ? undefined : node.value;
  return { kind: 'scalar', ...span, text: text.slice(span.start, span.end), value };
}

function addTable(root: MapNode, node: AST.TOMLTable, text: string): void {
  const [span, { keys }] = [spanOf(node), node.key];
  if (node.resolvedKey.length > MAX_DEPTH) throw tooDeep('TOML', span.start);
  if (node.kind === 'array') {
    const { entries } = tableAt(root, keys.slice(0, -1), span);
    const name = nameOf(keys.at(-1) as AST.TOMLBare);
    if (!entries.has(name))
      entries.set(name, { key: spanOf(node.key), value: { kind: 'list', ...span, items: [] } });
    (entries.get(name)?.value as ListNode).items.push(emptyMap(span));
  }
  const table = tableAt(root, keys, span);
  for (const pair of node.body) addPair(table, pair, node.resolvedKey.length, text);
}

function parse(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: '1.1' });
  } catch (error) {
    if (error instanceof RangeError)
      throw unparsable('limit', 0, 'the TOML is nested too deeply, or has too long a value', 'split it up');
    if (!(error instanceof ParseError)) throw error;
    const help = 'check the quotes, commas and brackets here and just before';
    throw badSyntax('TOML', text, error.index, error.message, help);
  }
}

export const syntax = defineSyntax('TOML', (text) => {
  const root = emptyMap({ start: 0, end: text.length });
  for (const node of parse(text).body[0].body) {
    if (node.type === 'TOMLTable') addTable(root, node, text);
    else addPair(root, node, 0, text);
  }
  return { root, faults: [] };
});
