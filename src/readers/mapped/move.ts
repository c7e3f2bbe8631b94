// Moves options and other entries in a text by exchanging what is written, so that the layout stays.
import { explanationReference } from '../../language/slots/mentions.js';
import { BadEdit } from '../../model/edit.js';
import type { Span } from '../../model/range.js';
import type { Splice } from '../../model/splice.js';
import { quote } from '../../util/phrase.js';
import type { MapNode, TreeNode } from '../tree/tree.js';
import type { MappedDocument } from './document.js';
import { childrenOf, find, type Match, wayUp } from './path.js';
import type { MappedQuestion } from './question.js';

const holdsShared = (match: Match): boolean =>
  match.node.isShared === true || childrenOf(match).some(holdsShared);

export function checkNotShared(match: Match): void {
  if (wayUp(match).some(({ node }) => node.isShared) || holdsShared(match))
    throw new BadEdit('a YAML anchor or alias shares this text with another place');
}

function exchange(text: string, spans: readonly (Span | undefined)[], order: readonly number[]): Splice[] {
  return order.flatMap((from, to) => {
    const [source, target] = [spans[from], spans[to]];
    const moved = source ? text.slice(source.start, source.end) : '';
    if (from === to || (!target && moved === '')) return [];
    if (!target) throw new BadEdit('a comment could not move with its entry');
    return [{ start: target.start, end: target.end, text: moved }];
  });
}

/** How far from an entry its comments are looked for. */
const REACH = 1000;

/** The comment that ends the entry's line, or the place for one. Undefined where something else follows. */
function commentAfter(text: string, node: TreeNode): Span | undefined {
  // After a block of text, a comment would become part of it.
  const last = node.kind === 'map' ? [...node.entries.values()].at(-1)?.value : node;
  if (/[|>]/.test(text.charAt(last?.start ?? node.start))) return undefined;
  const [, comma, comment] =
    /^([ \t]*,|)([ \t]*(?:#[^\r\n]*)?)(?:[\r\n]|$)/.exec(text.slice(node.end, node.end + REACH)) ?? [];
  if (comma === undefined || comment === undefined) return undefined;
  const start = node.end + comma.length;
  return { start, end: comment.trim() === '' ? start : start + comment.length };
}

/** The lines of comment just above the entry, or the place for them. Undefined unless the entry starts its line. */
function commentAbove(text: string, { start }: Span, limit: number): Span | undefined {
  const lines = text.slice(Math.max(limit, start - REACH), start).split(/\n|\r(?!\n)/);
  const opening = lines.pop() as string;
  if (lines.length === 0 || !/^[ \t]*(?:- +|[\w"'-]+ ?[:=] +)?$/.test(opening)) return undefined;
  const end = start - opening.length;
  const comments = lines.slice(
    Math.max(
      0,
      lines.findLastIndex((line) => !/^[ \t]*#/.test(line)),
    ) + 1,
  );
  return { start: comments.reduce((at, line) => at - line.length - 1, end), end };
}

/** A comment such as "# right" belongs to its entry, and moves with it. */
export function moveEntries(
  document: MappedDocument,
  entries: readonly Match[],
  order: readonly number[],
): Splice[] {
  const { text } = document.content;
  if (order.length !== entries.length) throw new BadEdit('its order must hold each index of a list once');
  for (const [index, entry] of entries.entries()) if (order[index] !== index) checkNotShared(entry);
  const nodes = entries.map(({ node }) => node);
  const columns: (Span | undefined)[][] = [nodes];
  if (['YAML', 'TOML'].includes(document.syntax.name)) {
    columns.push(nodes.map((node) => commentAfter(text, node)));
    // First, since an entry at the start of its line starts where a new comment goes in.
    columns.unshift(nodes.map((node, index) => commentAbove(text, node, nodes[index - 1]?.end ?? 0)));
  }
  return columns.flatMap((spans) => exchange(text, spans, order));
}

/** The keys of the options' objects whose values count them, as "a", "b", "c" or "q1_1", "q1_2" do. */
function labelKeys({ options }: MappedQuestion): string[] {
  const maps = options.map(({ item }) => item.node).filter((node) => node.kind === 'map');
  const rankOf = (map: MapNode, key: string): number => {
    const value = map.entries.get(key)?.value;
    const end =
      value?.kind === 'scalar' && /(\d{1,9}|(?<![a-z])[a-z])[.:)]?$/i.exec(value.text.slice(-12))?.[1];
    return end ? (/\d/.test(end) ? Number(end) : parseInt(end, 36)) : NaN;
  };
  const own = [options[0]?.match, options.find(({ flag }) => flag)?.flag].map((match) => match?.key);
  return [...(maps[0]?.entries.keys() ?? [])].filter(
    (key) =>
      !own.includes(key) &&
      !/score|point|weight/i.test(key) &&
      maps.every((map, index) => rankOf(map, key) === rankOf(maps[0] as MapNode, key) + index),
  );
}

/** Whether an option takes its key along, so that an answer of the type `key` stays as it is. */
export function movesWithKey({ mapping }: MappedDocument, question: MappedQuestion): boolean {
  const [key] = mapping.optionKey === undefined ? [] : find(question.match, mapping.optionKey);
  return key !== undefined && !labelKeys(question).includes(key.key);
}

/** An option's other keys move with it, but one may pin it, or hold a remark that names a slot. */
function checkOtherKeys({ options }: MappedQuestion): void {
  const texts = options.map(({ text = '' }) => text);
  for (const { item, match } of options) {
    for (const { key, node } of childrenOf(item)) {
      if (node === match.node || node.kind !== 'scalar') continue;
      if (/fixed|lock|pinned/i.test(key) && node.value === true)
        throw new BadEdit(`an option has ${quote(key)}: true`);
      if (node.text.length > 5 && explanationReference({ options: texts, explanation: node.text }))
        throw new BadEdit(`an option's ${quote(key)} names a slot`);
    }
  }
}

export function moveOptionsInText(
  document: MappedDocument,
  question: MappedQuestion,
  order: readonly number[],
): Splice[] {
  if (document.mapping.distractors !== undefined)
    throw new BadEdit('the answer and its distractors are kept apart');
  const { options } = question;
  const items = options.map(({ item }) => item);
  checkOtherKeys(question);
  const labels = labelKeys(question);
  const columns: (Match | undefined)[][] = [];
  if (labels.length === 0) {
    if (
      document.syntax.name === 'Markdown' &&
      items.some(({ node }) => (node as MapNode).entries.has('label'))
    )
      throw new BadEdit('only some of the options have typed labels');
    columns.push(items);
  } else {
    // The labels stay, and the other values move past them.
    const rows = items.map((item) => new Map(childrenOf(item).map((child) => [child.key, child])));
    const keys = new Set(rows.flatMap((row) => [...row.keys()]));
    for (const key of keys) if (!labels.includes(key)) columns.push(rows.map((row) => row.get(key)));
  }
  if (options.some(({ flag, item }) => flag && !wayUp(flag).some(({ node }) => node === item.node)))
    columns.push(options.map(({ flag }) => flag));
  return columns.flatMap((column) => {
    if (column.includes(undefined)) throw new BadEdit('the options do not all have the same keys');
    return moveEntries(document, column as Match[], order);
  });
}
