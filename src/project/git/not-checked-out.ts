import { posix, resolve } from 'node:path';
import { lazy } from '../../util/cache.js';
import { statOf } from '../files/paths.js';
import { listFiles } from './git.js';

/** What git tracks but keeps off the disk: files outside a sparse checkout, and submodules that are not cloned. */
export class NotCheckedOut {
  /** Relative to the root. Git is asked on first use. */
  readonly paths = lazy(() => new Set(this.list()));

  constructor(private readonly root: string) {}

  has(path: string): boolean {
    const parent = posix.dirname(path);
    return this.paths().has(path) || (parent !== path && this.has(parent));
  }

  private list(): string[] {
    const isMissing = (...parts: string[]): boolean => !statOf(resolve(this.root, ...parts));
    return (listFiles(this.root, '--stage')?.files ?? [])
      .filter(({ path, isSubmodule, isSkipped }) =>
        isSubmodule ? isMissing(path, '.git') : isSkipped && isMissing(path),
      )
      .map(({ path }) => path);
  }
}
