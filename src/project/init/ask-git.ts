import { git } from '../git.js';

/** Git's answer, or undefined where there is no repository or no git: setting up needs neither. */
export function askGit(cwd: string, ...args: string[]): string | undefined {
  try {
    return git(cwd, ...args)?.replace(/\r?\n$/, '');
  } catch {
    return undefined;
  }
}
