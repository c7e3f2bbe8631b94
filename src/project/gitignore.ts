import ignore, { type Ignore } from 'ignore';
import { join } from 'node:path';
import { relativePath, repositoryTop, upwards } from './paths.js';
import { readSource } from './read.js';

/** The .gitignore files that apply in a folder, nearest first. */
export type IgnoreFiles = readonly { readonly folder: string; readonly rules: Ignore }[];

export function withIgnoreFileOf(folder: string, above: IgnoreFiles): IgnoreFiles {
  try {
    const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(
      readSource(join(folder, '.gitignore')).text,
    );
    return [{ folder, rules }, ...above];
  } catch {
    // Git too passes over a .gitignore that it can't read.
    return above;
  }
}

export function isGitIgnored(files: IgnoreFiles, absolute: string, isFolder: boolean): boolean {
  for (const { folder, rules } of files) {
    const { ignored, unignored } = rules.test(relativePath(folder, absolute) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Those between the folder and the top of the repository, or `root`. None where they ignore the folder itself: it was asked for. */
export function ignoreFilesAbove(folder: string, root: string): IgnoreFiles {
  const line = [...upwards(folder)];
  const top = Math.max(line.indexOf(root), line.indexOf(repositoryTop(folder) ?? root));
  const files = line
    .slice(1, top + 1)
    .reduceRight<IgnoreFiles>((found, above) => withIgnoreFileOf(above, found), []);
  return isGitIgnored(files, folder, true) ? [] : files;
}
