import { childPointer } from '../../model/pointer.js';
import type { Span } from '../../model/range.js';
import { getOrAdd } from '../../util/cache.js';
import type { TreeNode } from '../tree/tree.js';
import type { Path } from './mapping.js';

/** A node of a tree, with the way to it. */
export interface Match {
  readonly node: TreeNode;
  readonly parent?: Match;
  /** Its key or index in the parent. */
  readonly key: string;
  readonly keySpan?: Span;
  /** What the `*` stood for, if one led here. */
  readonly wildcard?: string;
}

/** A key, or the parts of it before and after its `*`. */
type Step = readonly [string, string?];

const parsed = new Map<Path, Step[]>();

/** A backslash makes the next character an ordinary one. */
function stepsOf(path: Path): Step[] {
  return getOrAdd(parsed, path, () => {
    const steps: [string, string?][] = path === '' ? [] : [['']];
    for (const [token] of path.matchAll(/\\?[^]/g)) {
      const step = steps.at(-1) as string[];
      if (token === '.') steps.push(['']);
      else if (token === '*' && step.length === 1) step.push('');
      else step[step.length - 1] += token.slice(-1);
    }
    return steps;
  });
}

/** The key as it is written in a path. */
export const escapeKey = (key: string): Path => key.replace(/[.*\\]/g, '\\$&');

export function childrenOf(parent: Match): Match[] {
  const { node } = parent;
  if (node.kind === 'list')
    return node.items.map((item, index) => ({ node: item, parent, key: String(index) }));
  if (node.kind === 'scalar') return [];
  return [...node.entries].map(([key, entry]) => ({ node: entry.value, parent, key, keySpan: entry.key }));
}

function follow(parent: Match, [head, tail]: Step): Match[] {
  if (tail !== undefined)
    return childrenOf(parent)
      .filter(
        ({ key }) => key.length >= head.length + tail.length && key.startsWith(head) && key.endsWith(tail),
      )
      .map((child) => ({ ...child, wildcard: child.key.slice(head.length, child.key.length - tail.length) }));
  const { node } = parent;
  const entry = node.kind === 'map' ? node.entries.get(head) : undefined;
  const child = node.kind === 'list' && /^\d+$/.test(head) ? node.items[Number(head)] : entry?.value;
  return child ? [{ node: child, parent, key: head, keySpan: entry?.key }] : [];
}

/** What the path leads to. `onDeadEnd` gets each node that a `*` led to, but that lacks the rest of the path. */
export function find(from: Match, path: Path, onDeadEnd?: (match: Match) => void): Match[] {
  const walk = (match: Match, [step, ...rest]: Step[]): Match[] => {
    if (!step) return [match];
    const next = follow(match, step);
    const fork = next.length === 0 && step[1] === undefined && forkOf(match, from);
    if (fork) onDeadEnd?.(fork);
    return next.flatMap((child) => walk(child, rest));
  };
  return walk(from, stepsOf(path));
}

/** A list at the end of a path stands for its items. */
export const spread = (matches: readonly Match[]): Match[] =>
  matches.flatMap((match) => (match.node.kind === 'list' ? follow(match, ['', '']) : match));

/** The match and those above it, up to but without `top`. */
export function wayUp(match: Match, top?: Match): Match[] {
  const way: Match[] = [];
  for (let at = match; at !== top && at.parent; at = at.parent) way.push(at);
  return way;
}

/** The nearest match at or above this one that a `*` led to. */
export const forkOf = (match: Match, top: Match): Match | undefined =>
  wayUp(match, top).find(({ wildcard }) => wildcard !== undefined);

/** The JSON Pointer in the file as it is written. */
export const pointerOf = (match: Match): string =>
  childPointer(
    '',
    ...wayUp(match)
      .map(({ key }) => key)
      .reverse(),
  );

/** The path as a message names it: the keys after its last `*`, or else those before. */
export const nameOf = (path: Path): string =>
  (
    path
      .replace(/(?:\.\*)+$/, '')
      .split('*.')
      .at(-1) as string
  ).replace(/\\(.)/g, '$1');
