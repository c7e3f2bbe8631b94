// A change can pass by switching the linter off, rather than by fixing a quiz. These notes point that out.
import { basename, dirname, join } from 'node:path';
import { firstFew } from '../../util/phrase.js';
import { CONFIG_NAME } from '../config/config.js';
import { settingsFilesOf } from '../config/settings-paths.js';
import { isWithin, realPath, relativePath } from '../files/paths.js';
import { wouldBeFound } from '../files/project-paths.js';
import type { Workspace } from '../workspace.js';
import type { GitChanges } from './changes.js';

/** Needs no loaded config, so it can be asked before a plugin runs. */
export function settingsNotes({ paths }: GitChanges, cwd: string, config?: string): string[] {
  const root = realPath(config ? dirname(config) : cwd);
  const settings = new Set(settingsFilesOf({ root, config }).all.map(realPath));
  // By name too: a config that the change deletes is no longer the project's.
  const isNamedAsSettings = (path: string): boolean =>
    [CONFIG_NAME, '.gitignore'].includes(basename(path)) &&
    (isWithin(root, path) || isWithin(dirname(path), root));
  return [...paths]
    .filter((path) => settings.has(path) || isNamedAsSettings(path))
    .map((path) => `This change edits ${relativePath(cwd, path)}, which decides what is reported.`);
}

/** Notes on quizzes that are no longer linted. Call it before the selection is narrowed. */
export function unlintedNotes({ removed, absentSubmodules }: GitChanges, workspace: Workspace): string[] {
  const { config, cwd, files } = workspace;
  const [root, folders] = [realPath(config.root), workspace.folders.map(realPath)];
  const isSelected = (path: string): boolean => folders.some((folder) => isWithin(folder, path));
  const isLinted = (path?: string): boolean => path !== undefined && files.find(path) !== undefined;
  const shown = (path: string): string => relativePath(cwd, path);
  const lost = [...removed]
    .filter(([from]) => isSelected(from) && wouldBeFound(config, join(config.root, relativePath(root, from))))
    .filter(([from, to]) => !isLinted(from) && !isLinted(to))
    .map(([from, to]) => `${shown(from)} (${to ? `now ${shown(to)}` : 'deleted or renamed'})`);
  const absent = absentSubmodules
    .filter((path) => isSelected(path) && !config.isIgnored(relativePath(root, path)))
    .map((path) => `This change updates the submodule ${shown(path)}, which is not checked out or linted.`);
  return lost.length > 0 ? [`No longer linted after this change: ${firstFew(lost)}.`, ...absent] : absent;
}
