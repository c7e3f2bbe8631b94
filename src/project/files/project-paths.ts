// Which paths are quizzes under a config.
import { hasReader } from '../../readers/index.js';
import type { Config } from '../config/config.js';
import { globTest, type PathTest, relativePath } from './paths.js';
import { hasQuizName, isSkipped, mayBeQuiz } from './quiz-names.js';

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
  if (config.isIgnored(path) || isSkipped(path)) return false;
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
