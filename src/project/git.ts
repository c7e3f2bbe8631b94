import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { printable, quote } from '../text/phrase.js';
import { errorCode, QuizLintError } from './errors.js';

/** What git printed, or undefined where it failed. */
export function git(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout, error } = spawnSync('git', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (errorCode(error) === 'ENOENT') throw new QuizLintError("can't run git: it is not on the PATH");
  return status === 0 ? stdout : undefined;
}

/** The files that are new, changed, renamed or deleted since the branch left `ref`, committed or not. */
export function changedSince(ref: string, folder: string): Set<string> {
  const top = git(folder, 'rev-parse', '--show-toplevel')?.replace(/\r?\n$/, '');
  if (!top)
    throw new QuizLintError(
      `--since needs a git repository, and git finds none that it can use at ${printable(folder)}`,
    );
  const commit = git(top, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`)?.trim();
  if (!commit)
    throw new QuizLintError(
      `--since: git knows no commit ${quote(ref)}\nIn a shallow clone, fetch it first.`,
    );
  // A shallow clone may lack the fork point. The commit itself then selects more files, never fewer.
  const base = git(top, 'merge-base', commit, 'HEAD')?.trim() ?? commit;
  const changed = git(
    top,
    'diff',
    '--name-only',
    '--no-renames',
    '--no-relative',
    '--no-ext-diff',
    '-z',
    base,
    '--',
  );
  const untracked = git(top, 'ls-files', '--others', '--exclude-standard', '-z');
  if (changed === undefined || untracked === undefined)
    throw new QuizLintError(`--since: git could not compare the files with ${quote(ref)}`);
  return new Set(
    (changed + untracked)
      .split('\0')
      .filter(Boolean)
      .map((path) => resolve(top, path)),
  );
}
