// globby is slow to load: import this module only once a folder has to be searched.
import { convertPathToPattern, globbySync, type Options } from 'globby';
import fs from 'node:fs';
import { resolve } from 'node:path';
import { errorCode } from './errors.js';

export interface Found {
  readonly absolute: string;
  readonly isLink: boolean;
}

export type OnUnreadable = (folder: string, error: unknown) => void;

/** What the globs match, but for folders. Links to folders are not followed, as they can form loops. */
export function walk(cwd: string, globs: readonly string[], onUnreadable: OnUnreadable): Found[] {
  // globby reads each folder twice, first for .gitignore files, and can only hide errors or stop at the first.
  const listings = new Map<string, fs.Dirent[]>();
  const readdirSync = (path: string): fs.Dirent[] => {
    const folder = resolve(path);
    let entries = listings.get(folder);
    try {
      entries ??= fs.readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (errorCode(error) !== 'ENOENT' && !/[\\/]\./.test(folder.slice(cwd.length)))
        onUnreadable(folder, error);
    }
    listings.set(folder, (entries ??= []));
    return entries;
  };
  const entries = globbySync(globs, {
    cwd,
    fs: { ...fs, readdirSync } as unknown as Options['fs'],
    gitignore: true,
    ignore: ['**/node_modules/**'],
    followSymbolicLinks: false,
    expandDirectories: false,
    onlyFiles: false,
    objectMode: true,
    suppressErrors: true,
  });
  return entries
    .filter(({ dirent }) => !dirent.isDirectory())
    .map(({ path, dirent }) => ({ absolute: resolve(cwd, path), isLink: dirent.isSymbolicLink() }));
}

/** The JSON files in the folders, which are relative to `cwd`. */
export function jsonFilesIn(cwd: string, folders: readonly string[], onUnreadable: OnUnreadable): Found[] {
  const globs = folders.map((folder) =>
    folder === '' || folder === '.' ? '**/*.json' : `${convertPathToPattern(folder)}/**/*.json`,
  );
  return walk(cwd, [...new Set(globs)], onUnreadable);
}
