import { resolve } from 'node:path';
import { QuizLintError } from '../../util/errors.js';
import { git, isCheckedOut } from './git.js';

/** Where git keeps a file's content. */
export interface StoredFile {
  readonly repository: string;
  readonly id: string;
}

/** All paths are absolute. */
export interface CommitFiles {
  /** The regular files, in submodules too. */
  readonly files: Map<string, StoredFile>;
  /** Submodules that are not checked out, or that lack their commit. */
  readonly unreadSubmodules: string[];
}

/** A line of `git ls-tree -z` for a regular file or a submodule: its type, its object and its path. */
const TREE_ENTRY = /(?<=^|\0)(?:100\d+|160000) (\w+) (\w+)\t([^\0]+)/g;

/** Tells whether git could list the commit. */
function addFiles(found: CommitFiles, repository: string, commit: string): boolean {
  const listing = git(repository, 'ls-tree', '-r', '-z', '--end-of-options', commit);
  for (const [, type, id = '', name = ''] of listing?.matchAll(TREE_ENTRY) ?? []) {
    const path = resolve(repository, name);
    if (type === 'blob') found.files.set(path, { repository, id });
    else if (!isCheckedOut(path) || !addFiles(found, path, id)) found.unreadSubmodules.push(path);
  }
  return listing !== undefined;
}

export function commitFiles(top: string, commit: string): CommitFiles {
  const found: CommitFiles = { files: new Map(), unreadSubmodules: [] };
  if (!addFiles(found, top, commit)) throw new QuizLintError(`git can't list the files of ${commit}`);
  return found;
}
