import { posix, resolve } from 'node:path';
import { statOf } from '../files/paths.js';
import { git } from './git.js';

/** What git tracks but keeps off the disk: files outside a sparse checkout, and submodules that are not cloned. */
export class NotCheckedOut {
  private found?: ReadonlySet<string>;

  constructor(private readonly root: string) {}

  /** Relative to the root. Git is asked on first use. */
  get paths(): ReadonlySet<string> {
    return (this.found ??= new Set(this.list()));
  }

  has(path: string): boolean {
    const parent = posix.dirname(path);
    return this.paths.has(path) || (parent !== path && this.has(parent));
  }

  private list(): string[] {
    const isMissing = (...parts: string[]): boolean => !statOf(resolve(this.root, ...parts));
    try {
      // Each line is "tag mode object stage<TAB>path". S is the tag of a skipped file, 160000 the mode of a submodule.
      return (git(this.root, 'ls-files', '-t', '--stage', '-z') ?? '').split('\0').flatMap((line) => {
        const path = line.slice(line.indexOf('\t') + 1);
        const isAbsent = line.startsWith('160000', 2)
          ? isMissing(path, '.git')
          : line.startsWith('S') && isMissing(path);
        return isAbsent ? [path] : [];
      });
    } catch {
      // Git is not installed.
      return [];
    }
  }
}
