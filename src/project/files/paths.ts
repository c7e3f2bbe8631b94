import { lstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { attempt } from '../../util/errors.js';

/** The relative path from a folder, with `/` on every system. */
export function relativePath(from: string, to: string, system: typeof path = path): string {
  const isBelow = to.startsWith(from) && to[from.length] === system.sep;
  const relative = isBelow ? to.slice(from.length + 1) : system.relative(from, to);
  return system.sep === '/' ? relative : relative.replaceAll(system.sep, '/');
}

export function isWithin(folder: string, target: string, system: typeof path = path): boolean {
  const relative = relativePath(folder, target, system);
  return relative !== '..' && !relative.startsWith('../') && !system.isAbsolute(relative);
}

/** The folder and those above it, nearest first. */
export function* upwards(folder: string): Generator<string> {
  yield folder;
  if (path.dirname(folder) !== folder) yield* upwards(path.dirname(folder));
}

export function statOf(target: string): Stats | undefined {
  return attempt(() => statSync(target, { throwIfNoEntry: false }));
}

/** The nearest folder at or above this one that holds `.git`. */
export function repositoryTop(folder: string): string | undefined {
  return [...upwards(folder)].find((above) => statOf(path.join(above, '.git')));
}

export function isLink(target: string): boolean {
  return attempt(() => lstatSync(target).isSymbolicLink()) ?? false;
}

/** The path with links resolved, or unchanged if it does not exist. */
export function realPath(target: string): string {
  return attempt(() => realpathSync.native(target)) ?? target;
}

export const nearestFolder = (target: string): string =>
  [...upwards(target)].find((above) => statOf(above)?.isDirectory()) ?? target;

/** The path as git knows it, with the links in its folders resolved. It needn't exist. */
export function inRealFolders(target: string): string {
  const folder = nearestFolder(target);
  return path.join(realPath(folder), relativePath(folder, target));
}

/** Rewrites a path that enters `root` through a link, so that it starts with `root`. It needn't exist. */
export function pathViaRoot(root: string, target: string): string {
  if (isWithin(root, target)) return target;
  const [real, realRoot] = [inRealFolders(target), realPath(root)];
  return isWithin(realRoot, real) ? path.join(root, relativePath(realRoot, real)) : target;
}

export type PathTest = (path: string) => boolean;

export const tidyPattern = (pattern: string): string => pattern.replace(/^\.?\/+/, '').replace(/\/+$/, '');

/** Tests paths against globs. The last glob that matches decides, and one that starts with `!` says no. */
export function globTest(
  patterns: readonly string[],
  folders: 'with contents' | 'alone' = 'with contents',
): PathTest {
  const tests = patterns.map((pattern) => {
    const isNegated = pattern.startsWith('!');
    const glob = tidyPattern(isNegated ? pattern.slice(1) : pattern).replace(/^\.?$/, '**');
    const globs = folders === 'with contents' || isNegated ? [glob, `${glob}/**`] : [glob];
    return { isNegated, matches: picomatch(globs, { dot: true }) };
  });
  return (target) => tests.findLast(({ matches }) => matches(target))?.isNegated === false;
}
