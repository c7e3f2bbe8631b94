// Which paths are quizzes under a config.
import { dirname, resolve } from 'node:path';
import picomatch from 'picomatch';
import { extensionOf, hasReader } from '../../readers/index.js';
import { cached } from '../../util/cache.js';
import type { Config } from '../config/config.js';
import { globTest, isWithin, type PathTest, relativePath, tidyPattern } from './paths.js';
import { hasQuizName, isSkipped, mayBeQuiz } from './quiz-names.js';

/** The folder that holds all that the glob can match. */
function folderOf(glob: string): string {
  const { base, isGlob } = picomatch.scan(glob, { unescape: true });
  return isGlob || !extensionOf(glob) ? base : dirname(base);
}

/** Where the search for the project's files starts. */
export const searchedFolders = cached(({ root, files, formats, translations }: Config): string[] => {
  const globs = [...(files?.filter((glob) => !glob.startsWith('!')) ?? ['.']), ...formats.globs];
  const bases = [...globs.map((glob) => folderOf(tidyPattern(glob))), ...translations.folders];
  return [...new Set(bases.map((base) => resolve(root, base)))];
});

/** Whether the search passes over a path of the project. It does enter a hidden folder that a glob starts in. */
export function isPassedOver(config: Config, path: string): boolean {
  if (!isSkipped(path)) return false;
  const absolute = resolve(config.root, path);
  return !searchedFolders(config).some(
    (folder) => isWithin(folder, absolute) && !isSkipped(relativePath(folder, absolute)),
  );
}

/** Whether a path, relative to the root, is among the config's `files` or `formats`. A folder there stands for the quizzes in it. */
export function projectPathTest(config: Config): PathTest {
  const isLesson = lessonPathTest(config);
  return (path) => isLesson(path) || config.formats.includes(path);
}

function lessonPathTest({ root, files }: Config): PathTest {
  if (!files) return (path) => hasQuizName(root, path);
  const [isListed, isInListedFolder] = [globTest(files, 'alone'), globTest(files)];
  return (path) => (isListed(path) ? mayBeQuiz(path) : hasQuizName(root, path) && isInListedFolder(path));
}

/** Whether a search of the project would find this file, going by its name alone. */
export function wouldBeFound(config: Config, absolute: string): boolean {
  const path = relativePath(config.root, absolute);
  if (config.isIgnored(path) || isPassedOver(config, path)) return false;
  const isInProject = projectPathTest(config);
  const source = config.file && config.translations.parsePath(path)?.source;
  return isInProject(path) || (source !== undefined && (!config.files || isInProject(source)));
}

/** Whether one of these paths is a quiz of the project. A translation counts only beside its source. */
export function quizTestAmong(config: Config, paths: ReadonlySet<string>): PathTest {
  const { files, translations } = config;
  const isInProject = projectPathTest(config);
  const sources = new Set([...paths].flatMap((path) => translations.parsePath(path)?.source ?? []));
  // With no `files`, the files that a layout pairs are quizzes, whatever their names.
  const isSource = (path: string): boolean =>
    isInProject(path) || (!files && sources.has(path) && mayBeQuiz(path));
  const isKept = globTest(['**', ...(files ?? []).filter((glob) => glob.startsWith('!'))]);
  return (path) => {
    if (isSource(path)) return true;
    const source = translations.parsePath(path)?.source ?? '';
    return (
      paths.has(source) &&
      isSource(source) &&
      isKept(path) &&
      (hasReader(path) || !!config.formats.readerFor(path))
    );
  };
}
