// A Markdown text as one row of blocks, in which each item of a task list stands alone.
import type { ListItem, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Span } from '../../model/range.js';
import { MAX_DEPTH, tooDeep, trimSpan } from './tree.js';

export interface Block extends Span {
  /** `task`, `nestedQuestion` for a heading with tasks inside a task, or a type of mdast. A task starts at its `[`, and a heading's span is that of its text. */
  readonly type: string;
  /** A heading's level. */
  readonly depth?: number;
}

/** Texts stay as they were typed, so only blocks are parsed. Inline markup can also take quadratic time. */
const INLINE = [
  ...['attention', 'autolink', 'characterEscape', 'characterReference', 'codeText', 'definition'],
  ...['hardBreakEscape', 'htmlText', 'labelEnd', 'labelStartImage', 'labelStartLink'],
];
const TASK = /^\[[ xX]\](?:\s|$)/;
const TOO_DEEP = new RegExp(
  String.raw`^(?:(?:[ \t]{0,8}(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])){${MAX_DEPTH + 1}}|[ \t]{${4 * MAX_DEPTH},}[-*+>\d])`,
  'm',
);

const startOf = (node: RootContent): number => node.position?.start.offset ?? 0;
const endOf = (node: RootContent): number => node.position?.end.offset ?? 0;

export function blocksOf(text: string): Block[] {
  const deep = TOO_DEEP.exec(text);
  if (deep) throw tooDeep('Markdown', deep.index);

  const isTask = ({ children: [first] }: ListItem): boolean =>
    first !== undefined && first.type !== 'code' && TASK.test(text.slice(startOf(first), startOf(first) + 4));
  const holdsTask = (node: RootContent): boolean =>
    node.type === 'list' && node.children.some((item) => isTask(item) || item.children.some(holdsTask));
  const block = (type: string, first: RootContent, last = first): Block => ({
    type,
    ...trimSpan(text, startOf(first), endOf(last)),
  });

  function flattenItem(item: ListItem): Block[] {
    const nested = item.children.findIndex(holdsTask);
    const heading = item.children.slice(0, Math.max(0, nested)).findIndex(({ type }) => type === 'heading');
    if (!isTask(item)) return nested < 0 ? [block('listItem', item)] : item.children.flatMap(flatten);
    const own = nested < 0 ? item.children : item.children.slice(0, heading < 0 ? nested : heading);
    const task = block('task', own[0] as RootContent, own.at(-1));
    if (heading >= 0) return [task, block('nestedQuestion', item.children[heading] as RootContent)];
    return [task, ...item.children.slice(own.length).flatMap(flatten)];
  }

  function flatten(node: RootContent): Block[] {
    if (node.type === 'list' && holdsTask(node)) return node.children.flatMap(flattenItem);
    if (node.type === 'html' && /^\s*<!--/.test(node.value) && node.value.trimEnd().endsWith('-->'))
      return [];
    if (node.type !== 'heading') return [block(node.type, node)];
    const [first] = node.children;
    const span = first ? block('', first, node.children.at(-1)) : { start: endOf(node), end: endOf(node) };
    return [{ ...span, type: 'heading', depth: node.depth }];
  }

  // The parser would drop a second BOM, and count every offset from after it.
  const source = text.replace(/^\uFEFF/, ' ');
  return fromMarkdown(source, { extensions: [{ disable: { null: INLINE } }] }).children.flatMap(flatten);
}
