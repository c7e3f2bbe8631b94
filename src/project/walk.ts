// globby is slow to load: import this module only once a folder has to be searched.
import { convertPathToPattern, globbySync, type Options } from 'globby';
import { type Dirent, readdirSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { errorCode } from './errors.js';
import { type IgnoreFiles, ignoreFilesAbove, isGitIgnored, withIgnoreFileOf } from './gitignore.js';

export interface Found {
  readonly absolute: string;
  readonly isLink: boolean;
}

export type OnUnreadable = (folder: string, error: unknown) => void;

const LINE_BREAK = /[\n\r\u2028\u2029]/;

const inFolder = (folder: string, name: string): string =>
  folder.endsWith(sep) ? folder + name : folder + sep + name;

/**
 * Lists a folder for globby, without what no search wants. globby's own `gitignore` reads the tree twice and
 * stats every match, which triples the cost; and globby can only hide errors or stop at the first.
 */
function folderLister(root: string, onUnreadable: OnUnreadable): (path: string) => Dirent[] {
  const ignoreFilesIn = new Map<string, IgnoreFiles>();
  return (folder) => {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') onUnreadable(folder, error);
    }
    const above = ignoreFilesIn.get(dirname(folder)) ?? ignoreFilesAbove(folder, root);
    const ignoreFiles = entries.some(({ name }) => name === '.gitignore')
      ? withIgnoreFileOf(folder, above)
      : above;
    return entries.filter((entry) => {
      const { name } = entry;
      const isFolder = entry.isDirectory();
      if (isFolder) ignoreFilesIn.set(folder, ignoreFiles);
      const isWanted = !name.startsWith('.') && (isFolder ? name !== 'node_modules' : name.endsWith('.json'));
      if (!isWanted || isGitIgnored(ignoreFiles, inFolder(folder, name), isFolder)) return false;
      // No `**` matches such a folder, so it would be passed over without a word.
      if (isFolder && LINE_BREAK.test(name))
        onUnreadable(inFolder(folder, name), new Error('its name has a line break'));
      return true;
    });
  };
}

/** The JSON files in the folders, which are relative to `cwd`. Links to folders are not followed: they can form loops. */
export function jsonFilesIn(cwd: string, folders: readonly string[], onUnreadable: OnUnreadable): Found[] {
  const globs = folders.map((folder) =>
    folder === '' || folder === '.' ? '**/*.json' : `${convertPathToPattern(folder)}/**/*.json`,
  );
  const entries = globbySync([...new Set(globs)], {
    cwd,
    fs: { readdirSync: folderLister(cwd, onUnreadable) } as unknown as Options['fs'],
    followSymbolicLinks: false,
    expandDirectories: false,
    onlyFiles: false,
    objectMode: true,
  });
  const absoluteOf = (path: string): string =>
    sep === '/' && !path.startsWith('.') ? inFolder(cwd, path) : resolve(cwd, path);
  return entries
    .filter(({ dirent }) => !dirent.isDirectory())
    .map(({ path, dirent }) => ({ absolute: absoluteOf(path), isLink: dirent.isSymbolicLink() }));
}
