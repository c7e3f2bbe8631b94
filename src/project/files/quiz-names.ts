// Which names are quizzes. Discovery, the language server and the patterns for hooks and editors all come from here.
import { basename } from 'node:path';
import { DEFAULT_EXTENSION, hasReader } from '../../readers/index.js';

const QUIZ_NAMES = [`quiz*${DEFAULT_EXTENSION}`, `*.quiz${DEFAULT_EXTENSION}`];
const IN_QUIZZES_FOLDER = `quizzes/**/*${DEFAULT_EXTENSION}`;
export const LESSON_FILE = `quiz${DEFAULT_EXTENSION}`;
/** Not quizzes even where the config's `files` or a glob matches them. */
const NEVER_QUIZZES = ['quiz-lint.*', 'quiz-lint-*', '*.schema.json'];
/** Not quizzes, though they may lie in a `quizzes` folder. */
const TOOL_SETTINGS = ['package.json', 'package-lock.json', 'jsconfig.json', 'tsconfig.json'];
/** Files and folders that a search passes over. */
const SKIPPED = ['.*', 'node_modules'];

export const DEFAULT_PATTERNS = [...QUIZ_NAMES, IN_QUIZZES_FOLDER].map((glob) => `**/${glob}`);

const REGEX_FOR: Record<string, string> = { '**/': '(.*/)?', '*': '[^/]*', '.': '\\.' };
const anyOf = (globs: readonly string[]): string =>
  `(${globs.map((glob) => glob.replace(/\*\*\/|[*.]/g, (token) => REGEX_FOR[token] ?? token)).join('|')})`;

function nameTest(globs: readonly string[], end = '$'): (path: string) => boolean {
  const regex = new RegExp(`(^|/)${anyOf(globs)}${end}`, 's');
  return (path) => regex.test(path);
}

const isQuizName = nameTest([...QUIZ_NAMES, IN_QUIZZES_FOLDER]);
export const isNeverQuiz = nameTest(NEVER_QUIZZES);
const isToolSettings = nameTest(TOOL_SETTINGS);

/** Whether a search passes over this path, which is relative to the folder that is searched. */
export const isSkipped = nameTest(SKIPPED, '(/|$)');

export const mayBeQuiz = (path: string): boolean => hasReader(path) && !isNeverQuiz(path);

/** Whether a search of `folder` takes the file for a quiz. The folder's own name counts: it may be `quizzes`. */
export const hasQuizName = (folder: string, path: string): boolean =>
  mayBeQuiz(path) && isQuizName(`${basename(folder)}/${path}`) && !isToolSettings(path);

/** `Quiz.JSON` as `quiz.json`, to tell whether only its capitals keep a file from being a quiz. */
export const withQuizWordsLowered = (path: string): string =>
  path.replace(/(?<![a-z])quiz(?:zes)?(?![a-z])|\.\w+$/gi, (word) => word.toLowerCase());

/** The same choice as one regular expression, for pre-commit's `files`. */
export const QUIZ_PATH_REGEX =
  `^(?!(.*/)?(${anyOf(SKIPPED)}(/|$)|${anyOf([...NEVER_QUIZZES, ...TOOL_SETTINGS])}$))` +
  `(.*/)?${anyOf([...QUIZ_NAMES, IN_QUIZZES_FOLDER])}$`;

/** The same choice as arguments for git, quoted for a shell. */
export const QUIZ_PATHSPECS = [
  ...DEFAULT_PATTERNS.map((glob) => `':(glob)${glob}'`),
  ...[...NEVER_QUIZZES, ...TOOL_SETTINGS, '.*', ...SKIPPED.map((name) => `${name}/**`)].map(
    (glob) => `':(glob,exclude)**/${glob}'`,
  ),
].join(' ');

/** The same choice as a `fileMatch` of VS Code, which can't tell a hidden folder in a project from one above it. */
export function editorPatterns(hasQuizzesFolder: boolean, more: readonly string[] = []): string[] {
  const [folder, settings] = hasQuizzesFolder ? [[IN_QUIZZES_FOLDER], TOOL_SETTINGS] : [[], []];
  const excluded = [...NEVER_QUIZZES, ...settings].map((glob) => `!${glob}`);
  return [...new Set([...QUIZ_NAMES, ...folder, ...more, ...excluded])];
}
