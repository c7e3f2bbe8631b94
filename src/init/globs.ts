import { posix } from 'node:path';
import { globTest } from '../project/files/paths.js';
import { groupBy } from '../util/group-by.js';

export const escapeGlob = (path: string): string => path.replace(/[\\*?[\]{}()!|]/g, '\\$&');

/** The deepest folder that holds all the paths, with its `/`, or else the empty text. */
export function commonFolder([first = '', ...rest]: readonly string[]): string {
  const folders = first.split('/').slice(0, -1);
  const prefix = (): string => folders.map((name) => `${name}/`).join('');
  while (!rest.every((path) => path.startsWith(prefix()))) folders.pop();
  return prefix();
}

function globsOfKind(paths: readonly string[], others: readonly string[]): string[] {
  const [first = ''] = paths;
  if (paths.length === 1) return [escapeGlob(first)];
  const folder = commonFolder(paths);
  const below = (path: string): string[] => path.slice(folder.length).split('/');
  const name = posix.basename(first);
  const hasOneName = paths.every((path) => posix.basename(path) === name);
  const isFlat = paths.every((path) => below(path).length === 1);
  const glob = `${escapeGlob(folder)}${isFlat ? '' : '**/'}${hasOneName ? escapeGlob(name) : `*${posix.extname(name)}`}`;
  // At the top of a project, "*.json" would take the next settings file for a quiz.
  if ((folder !== '' || hasOneName) && !others.some(globTest([glob]))) return [glob];
  return [...groupBy(paths, (path) => below(path)[0]).values()].flatMap((part) => globsOfKind(part, others));
}

/** A few globs that match the paths and none of the others. */
export const globsFor = (paths: readonly string[], others: readonly string[]): string[] =>
  [...groupBy(paths, (path) => posix.extname(path)).values()].flatMap((kind) => globsOfKind(kind, others));
