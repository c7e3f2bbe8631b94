// Works out the config's `formats` from the files. Import this module only when a file needs a mapping.
import { resolve } from 'node:path';
import type { FormatEntry } from '../../project/config/formats.js';
import { isWithin, relativePath, statOf } from '../../project/files/paths.js';
import type { Layout } from '../../project/files/translations.js';
import type { Workspace } from '../../project/workspace.js';
import { defaultReader, extensionOf, hasReader, MARKDOWN_EXTENSIONS } from '../../readers/index.js';
import { QuizLintError } from '../../util/errors.js';
import { firstFew, plural, printable, quote } from '../../util/phrase.js';
import { textOf } from '../files.js';
import { globsFor } from '../globs.js';
import { type BankFile, openFiles } from './bank-file.js';
import { describeShape } from './describe.js';
import { share } from './fields.js';
import { inferLayouts } from './languages.js';
import { configGlob, isLesson, isStaged, listFiles, matching } from './select.js';
import { inferShapes, isAsked, type Shape } from './shapes.js';

/** What to add to the config, and what to tell the user about it. */
export interface Inference {
  readonly formats: readonly FormatEntry[];
  readonly translations: readonly Layout[];
  readonly paragraphs: readonly string[];
}

/** A search that nobody asked for reads only this much. */
const MAX_SEARCHED_FILES = 1000;
const MAX_SEARCHED_BYTES = 8 * 2 ** 20;
/** Lock files are large, and GitHub's templates have questions with boxes to tick. */
const NO_QUIZ = /(?:^|[-./])lock\.[^/]+$|(?:pull_request|issue)_template/i;

const pathsOf = (files: readonly BankFile[]): string[] => files.map(({ path }) => path);
const isMarkdownPath = (path: string): boolean =>
  MARKDOWN_EXTENSIONS.some((one) => one === extensionOf(path));
const named = (paths: readonly string[]): string => firstFew(paths.map(printable));

function without(paths: readonly string[], ...unwanted: (readonly string[])[]): string[] {
  const set = new Set(unwanted.flat());
  return paths.filter((path) => !set.has(path));
}

function inferenceOf(
  { config }: Workspace,
  entries: readonly { shape: Shape; globs: string[] }[],
  notes: string[] = [],
): Inference {
  const described = entries.map(({ shape, globs }) => {
    const { layouts, guessed } = inferLayouts(shape, config.root, config.translations);
    const sources = new Set(layouts.map(({ source }) => source));
    const translated = new Set(pathsOf(shape.files).filter((path) => sources.size > 0 && !sources.has(path)));
    const doubts = guessed
      .slice(0, 1)
      .map(
        (source) =>
          `Which language is the source. It took ${source}. If that is wrong, change "source" in "translations".`,
      );
    return {
      layouts,
      text: describeShape({ ...shape, doubts: [...shape.doubts, ...doubts] }, globs, translated),
    };
  });
  return {
    formats: entries.map(({ shape, globs }) => ({ files: globs, ...shape.mapping })),
    translations: described.flatMap(({ layouts }) => layouts),
    paragraphs: [...described.map(({ text }) => text), ...notes],
  };
}

function noMapping(glob: string, files: readonly BankFile[]): QuizLintError {
  const broken = pathsOf(files.filter(({ root }) => !root));
  return new QuizLintError(
    [
      `found no mapping for ${quote(glob, 120)}, so nothing was written`,
      `In ${plural(files.length, 'file')}, nothing reads as a question with its options and its answer.`,
      ...(broken.length > 0 ? [`Could not be read or parsed: ${named(broken)}.`] : []),
      'If they are quizzes, write their entry in "formats" by hand: docs/mappings.md has examples.',
    ].join('\n'),
  );
}

/** For `init --files`. Throws unless each glob leads to a quiz. */
export async function inferForGlobs(workspace: Workspace, given: readonly string[]): Promise<Inference> {
  const { config } = workspace;
  const globs = [...new Set(given.map((glob) => configGlob(workspace, glob)))];
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  const all = await listFiles(workspace, wanted);
  const matched = matching(globs, all);
  const opened = await openFiles(
    config.root,
    matched.filter((path) => !config.formats.readerFor(path)),
  );
  const isInProject = (path: string): boolean => workspace.files.get(path) !== undefined;
  const lessons = pathsOf(opened.filter((file) => isInProject(file.path) && isStaged(file)));
  // Among lessons, a broken file is one of them.
  const files = opened.filter(
    ({ path, root }) => !lessons.includes(path) && (root || lessons.length === 0 || !isInProject(path)),
  );
  const settled = without(matched, pathsOf(files));
  const shapes = inferShapes(files);
  const read = shapes.flatMap((shape) => pathsOf(shape.files));

  // A shell may have turned one glob into the names of its files, some of which are no quizzes.
  const isOneOfMany = (glob: string): boolean => read.length + settled.length > 0 && matched.includes(glob);
  for (const glob of wanted.length > 0 ? wanted : globs) {
    const own = matching([glob], matched);
    if (own.length === 0)
      throw new QuizLintError(
        `--files ${quote(glob, 120)} matches no JSON, YAML, TOML or Markdown file\nIt skips what "ignore" or .gitignore lists.`,
      );
    if (without(own, read, settled).length === own.length && !isOneOfMany(glob))
      throw noMapping(
        glob,
        files.filter(({ path }) => own.includes(path)),
      );
  }

  // A broken file stays in the entry, so that its fault is reported.
  const broken = pathsOf(files.filter(({ root }) => !root));
  const skipped = without(pathsOf(files), read, broken);
  const entries = shapes.map((shape) => {
    const own = pathsOf(shape.files);
    const isSameKind = (path: string): boolean => isMarkdownPath(path) === shape.files[0]?.isMarkdown;
    // The largest shape of a kind gets the globs as they were typed. Later entries win over it.
    if (shapes.find((other) => isSameKind(other.files[0]?.path ?? '')) !== shape)
      return { shape, globs: globsFor(own, without(all, own)) };
    const kept = [...own, ...broken.filter(isSameKind)];
    const typed = wanted.filter((glob) => matching([glob], kept).length > 0);
    const excluded = matching(typed, [...skipped, ...settled]).filter(isSameKind);
    const negations = globsFor(excluded, without(all, excluded)).map((glob) => `!${glob}`);
    return { shape, globs: [...typed, ...without(globs, wanted), ...negations] };
  });
  const misnamed = skipped.filter(isInProject);
  const notes = [
    skipped.length > 0 && `Left out, since init found no quiz in them: ${named(skipped)}.`,
    misnamed.length > 0 &&
      `Read as lessons because of their names, unless you add them to "ignore": ${named(misnamed)}.`,
    broken.length > 0 && `Could not be read or parsed: ${named(broken)}.`,
    lessons.length > 0 &&
      `${plural(lessons.length, 'file is', 'files are')} in the lesson format, which needs no mapping.`,
    settled.length > lessons.length &&
      shapes.length === 0 &&
      'The config already says how to read these files.',
  ];
  return inferenceOf(
    workspace,
    entries,
    notes.filter((note) => note !== false),
  );
}

/** Files with other names that may be quizzes, the likeliest first. */
function searchable({ config }: Workspace, paths: readonly string[]): string[] {
  const isLikely = (path: string): number => Number(/quiz|question|exam(?!ple)|assess|trivia/i.test(path));
  let bytes = 0;
  return paths
    .filter((path) => !NO_QUIZ.test(path))
    .sort((a, b) => isLikely(b) - isLikely(a) || Number(isMarkdownPath(a)) - Number(isMarkdownPath(b)))
    .slice(0, MAX_SEARCHED_FILES)
    .filter((path) => (bytes += statOf(resolve(config.root, path))?.size ?? 0) <= MAX_SEARCHED_BYTES);
}

/** The quizzes in another shape among the selected files, and with `search` among the project's other files. */
async function findShapes(workspace: Workspace, suspects: readonly string[], search: boolean) {
  const { config } = workspace;
  // A course may have thousands of lessons, which their text tells apart with no parsing.
  const unstaged = suspects.filter(
    (path) => !hasReader(path) || !defaultReader.hasStage(textOf(resolve(config.root, path))),
  );
  const files = (await openFiles(config.root, unstaged)).filter((file) => !isLesson(file));
  const isOnlyKind =
    workspace.selected.length === files.length && (files.length === 0 || files.some(({ root }) => root));
  if (!isOnlyKind && !files.some(({ root }) => root)) return { entries: [], isOnlyKind };
  const all = await listFiles(workspace);
  const unknown = all.filter((path) => !workspace.files.get(path));
  const more = search && isOnlyKind ? await openFiles(config.root, searchable(workspace, unknown)) : [];
  const shapes = inferShapes([...files, ...more.filter((file) => !isStaged(file))]).filter(
    (shape) =>
      shape.files.some((file) => files.includes(file)) ||
      share(
        shape.files.flatMap((file) => file.read(shape.mapping).questions),
        isAsked,
      ) >= 0.3,
  );
  const broken = isOnlyKind ? pathsOf([...files, ...more].filter(({ root }) => !root)) : [];
  const entries = shapes.map((shape) => ({
    shape,
    globs: globsFor(
      pathsOf(shape.files),
      without(all, pathsOf(shape.files), shapes.length === 1 ? broken : []),
    ),
  }));
  return { entries, isOnlyKind };
}

const unmapped = ({ config, selected }: Workspace): string[] =>
  selected.map(({ path }) => path).filter((path) => extensionOf(path) && !config.formats.readerFor(path));

/** For plain `init`. A lesson that is merely faulty gets no mapping. */
export async function inferForProject(workspace: Workspace): Promise<Inference> {
  const { entries } = await findShapes(workspace, unmapped(workspace), !workspace.config.files);
  return inferenceOf(workspace, entries);
}

/** The globs for `init --files`, from the working folder, if the run has met only quizzes that need a mapping. */
export async function globsToMap(workspace: Workspace): Promise<string[]> {
  const { cwd, config, selected, folders } = workspace;
  const { entries, isOnlyKind } = await findShapes(workspace, unmapped(workspace), selected.length === 0);
  const isSearched = (path: string): boolean =>
    selected.length > 0 ||
    folders.length === 0 ||
    folders.some((folder) => isWithin(folder, resolve(config.root, path)));
  const globs = entries
    .filter(({ shape }) => pathsOf(shape.files).some(isSearched))
    .flatMap((entry) => entry.globs);
  const isForeign =
    selected.length > 0 && selected.every(({ path }) => extensionOf(path) && !hasReader(path));
  const found = isOnlyKind && globs.length > 0 ? globs : isForeign ? globsFor(unmapped(workspace), []) : [];
  return found.map((glob) => relativePath(cwd, resolve(config.root, glob)));
}
