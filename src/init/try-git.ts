import { git } from '../project/git/git.js';
import { attempt } from '../util/errors.js';

/** Git's output, or undefined if it fails. `init` must work without git and outside a repository. */
export function tryGit(cwd: string, ...args: string[]): string | undefined {
  return attempt(() => git(cwd, ...args))?.replace(/\r?\n$/, '');
}
