// Which files of a commit the given paths select. A path may name something that is no longer on disk.
import { resolve } from 'node:path';
import picomatch from 'picomatch';
import { hasReader } from '../readers/index.js';
import { inRealFolders, isWithin, pathViaRoot, relativePath, statOf, tidyPattern } from './files/paths.js';
import { hasQuizName, isSkipped, mayBeQuiz } from './files/quiz-names.js';
import type { Workspace } from './workspace.js';

/** One of the given paths. Its tests take paths as git knows them. */
export class GivenPath {
  private readonly absolute: string;
  private readonly glob?: { readonly folder: string; readonly matches: (path: string) => boolean };

  constructor(
    readonly argument: string,
    private readonly workspace: Workspace,
  ) {
    const given = resolve(workspace.cwd, argument);
    this.absolute = inRealFolders(given);
    const { base, glob, isGlob } = picomatch.scan(argument);
    const pattern = tidyPattern(glob) || '**';
    if (isGlob && !statOf(given))
      this.glob = {
        folder: inRealFolders(resolve(workspace.cwd, base)),
        matches: picomatch([pattern, `${pattern}/**`]),
      };
  }

  covers(path: string): boolean {
    const { glob } = this;
    return isWithin(this.absolute, path) || (glob?.matches(relativePath(glob.folder, path)) ?? false);
  }

  /** Whether this makes the file a quiz, even if it is not one of the project's. */
  names(path: string): boolean {
    const { config } = this.workspace;
    if (path === this.absolute) return true;
    if (!mayBeQuiz(path) || !this.covers(path)) return false;
    if (this.glob && hasReader(this.argument) && !isWithin(this.absolute, path)) return true;
    if (config.file && isWithin(config.root, pathViaRoot(config.root, path))) return false;
    const folder = this.glob?.folder ?? this.absolute;
    const inside = relativePath(folder, path);
    return !isSkipped(inside) && hasQuizName(folder, inside);
  }
}
