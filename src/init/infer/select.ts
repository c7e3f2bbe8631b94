// Chooses the files to find a mapping for.
import { isAbsolute, posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { STAGES } from '../../model/format.js';
import { globTest, isWithin, relativePath, statOf, tidyPattern } from '../../project/files/paths.js';
import { isNeverQuiz } from '../../project/files/quiz-names.js';
import { readableFilesIn } from '../../project/files/walk.js';
import type { Workspace } from '../../project/workspace.js';
import { ALL_EXTENSIONS, extensionOf, hasReader } from '../../readers/index.js';
import { find, type Match, spread } from '../../readers/mapping-parts.js';
import { QuizLintError } from '../../util/errors.js';
import { compareText, quote } from '../../util/phrase.js';
import { escapeGlob } from '../globs.js';
import type { BankFile } from './bank-file.js';
import { share, textsAt } from './fields.js';

/** The files that a mapping could read, relative to the config's folder. */
export async function listFiles({ config }: Workspace, globs: readonly string[] = []): Promise<string[]> {
  const { root } = config;
  // A hidden or ignored folder is searched only if a glob names it.
  const named = globs.map((glob) => resolve(root, picomatch.scan(glob, { unescape: true }).base));
  const folders = named
    .map((path) => (statOf(path)?.isFile() ? resolve(path, '..') : path))
    .filter((path) => statOf(path));
  const found = await readableFilesIn(
    [...new Set([root, ...folders])],
    ALL_EXTENSIONS,
    () => {},
    new Set(),
    root,
  );
  return [...new Set(found.flat())]
    .map((absolute) => relativePath(root, absolute))
    .filter(
      (path) =>
        extensionOf(path) &&
        !isNeverQuiz(path) &&
        !config.isIgnored(path) &&
        statOf(resolve(root, path))?.isFile(),
    )
    .sort(compareText);
}

/** A glob of the command line as one of the config, which starts at the config's folder. */
export function configGlob(workspace: Workspace, given: string): string {
  const { cwd, config } = workspace;
  if (given.startsWith('!')) return `!${configGlob(workspace, given.slice(1))}`;
  const typed = process.platform === 'win32' ? given.replaceAll('\\', '/') : given;
  const absolute = resolve(cwd, typed);
  if (!isWithin(config.root, absolute))
    throw new QuizLintError(
      `--files ${quote(given, 120)} is outside the project\nRun init in a folder that holds the quizzes.`,
    );
  const path = relativePath(config.root, absolute);
  if (statOf(absolute)) return escapeGlob(path) || '**';
  return isAbsolute(typed)
    ? path
    : tidyPattern(posix.join(escapeGlob(relativePath(config.root, cwd)), typed));
}

export const matching = (globs: readonly string[], paths: readonly string[]): string[] =>
  paths.filter(globTest(globs));

function lessonQuestions({ path, root }: BankFile): Match[] {
  if (!root || !hasReader(path)) return [];
  return spread(root.node.kind === 'list' ? [root] : find(root, 'questions'));
}

/** Whether its questions have the stages of a lesson. */
export const isStaged = (file: BankFile): boolean =>
  share(lessonQuestions(file), (question) =>
    STAGES.some((stage) => textsAt(question, 'stage').includes(stage)),
  ) >= 0.5;

/** Whether it is meant to be in the lesson format, though it may have faults. */
export function isLesson(file: BankFile): boolean {
  const kindAt = (question: Match, path: string): string | undefined => find(question, path)[0]?.node.kind;
  const hasKeys = (question: Match): boolean =>
    ['question', 'options.0', 'correct'].every((path) => kindAt(question, path) === 'scalar');
  return isStaged(file) || share(lessonQuestions(file), hasKeys) >= 0.5;
}
