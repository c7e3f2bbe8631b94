import { git } from '../project/git/git.js';

/** Git's output, or undefined if it fails. `init` must work without git and outside a repository. */
export function tryGit(cwd: string, ...args: string[]): string | undefined {
  try {
    return git(cwd, ...args)?.replace(/\r?\n$/, '');
  } catch {
    return undefined;
  }
}
