// What a branch has changed, as git tells it.
import { resolve } from 'node:path';
import { QuizLintError } from '../../util/errors.js';
import { printable, quote } from '../../util/phrase.js';
import { git, isCheckedOut, listFiles, ownerRefusal, SUBMODULE_MODE } from './git.js';

/** All paths are absolute. */
export interface GitChanges {
  /** The commit that the files are compared with. */
  readonly base: string;
  /** False where git can't tell where the branch began, so that `base` is the given commit itself. */
  readonly isForkPoint: boolean;
  /** The repository's top folder. */
  readonly top: string;
  /** The files that are new, edited or deleted, and both names of a renamed one. */
  readonly paths: Set<string>;
  /** The files that are gone, with the new name of each that was renamed. */
  readonly removed: Map<string, string | undefined>;
  /** Changed submodules that are not checked out. */
  readonly absentSubmodules: string[];
}

/** A line of `git diff --raw -z`: the new mode, the old object, the old path or else the status, the path. */
const DIFF_ENTRY = /:\d+ (\d+) (\w+) \w+ (?:R\d*\0([^\0]+)|(\w+))\0([^\0]+)\0/g;
const DIFF = 'diff --raw -z --no-abbrev --find-renames --no-relative --no-ext-diff --ignore-submodules=none';

/** Adds what differs from `base`, and tells whether git could compare. */
function addChanges(changes: GitChanges, top: string, base: string): boolean {
  const diff = git(top, ...DIFF.split(' '), base, '--');
  const untracked = listFiles(top, '--others')?.files;
  if (diff === undefined || untracked === undefined) return false;
  for (const { path } of untracked) changes.paths.add(resolve(top, path));
  for (const [, mode, before = '', oldName, status, name = ''] of diff.matchAll(DIFF_ENTRY)) {
    const path = resolve(top, name);
    changes.paths.add(path);
    if (status === 'D') changes.removed.set(path, undefined);
    if (oldName) changes.paths.add(resolve(top, oldName));
    if (oldName) changes.removed.set(resolve(top, oldName), path);
    if (mode !== SUBMODULE_MODE) continue;
    if (!isCheckedOut(path)) changes.absentSubmodules.push(path);
    // In a submodule that is new or moved, or too shallow to have its old commit, every file counts.
    else if (oldName || !addChanges(changes, path, before)) {
      const emptyTree = git(path, 'hash-object', '-t', 'tree', '--stdin')?.trim();
      if (!emptyTree) throw new QuizLintError(ownerRefusal(path) ?? `git can't read ${printable(path)}`);
      if (!addChanges(changes, path, emptyTree)) return false;
    }
  }
  return true;
}

/** What has changed since the branch left `ref`, committed or not, in submodules too. */
export function changedSince(ref: string, folder: string, label = '--since'): GitChanges {
  const top = git(folder, 'rev-parse', '--show-toplevel')?.replace(/\r?\n$/, '');
  if (!top)
    throw new QuizLintError(
      ownerRefusal(folder) ??
        `${label} needs a git repository, and git finds none that it can use at ${printable(folder)}`,
    );
  const commit = git(top, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`)?.trim();
  if (!commit && git(top, 'rev-list', '--all', '--max-count=1') === '')
    throw new QuizLintError(
      `${label}: git knows no commit ${quote(ref)}, since the repository has no commit yet`,
    );
  if (!commit)
    throw new QuizLintError(
      `${label}: git knows no commit ${quote(ref)}\nIn a shallow clone, fetch it first.`,
    );
  // A shallow clone may lack the fork point. The commit itself then selects more files, never fewer.
  const forkPoint = git(top, 'merge-base', commit, 'HEAD')?.trim();
  const base = forkPoint ?? commit;
  const changes: GitChanges = {
    base,
    isForkPoint: forkPoint !== undefined,
    top,
    paths: new Set(),
    removed: new Map(),
    absentSubmodules: [],
  };
  if (!addChanges(changes, top, base))
    throw new QuizLintError(`${label}: git could not compare the files with ${quote(ref)}`);
  return changes;
}
