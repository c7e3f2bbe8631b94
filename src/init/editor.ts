import { join } from 'node:path';
import { relativePath, statOf, tidyPattern } from '../project/files/paths.js';
import { editorPatterns, hasQuizName } from '../project/files/quiz-names.js';
import { DEFAULT_EXTENSION } from '../readers/index.js';
import { isObject } from '../util/json.js';
import { presetsOf } from './config.js';
import type { Context } from './context.js';
import { extendFile, type Outcome, settingIn, withNextSteps } from './files.js';
import { globsFor } from './globs.js';
import { schemaUrl } from './schemas.js';

const SETTING = 'json.schemas';
const OUR_SCHEMA = /quiz-lint\/(?:schema\/)?quiz(?:\.strict)?\.schema\.json$/;

/** Keeps the lesson schema from the JSON files that are read through a mapping. */
function mappedPatterns({ root, workspace: { files, config } }: Context): string[] {
  const paths = files.all.map(({ path }) => path).filter((path) => path.endsWith(DEFAULT_EXTENSION));
  const mapped = paths.filter(
    (path) => config.formats.readerFor(path) && (config.files || hasQuizName(root, path)),
  );
  const lessons = paths.filter((path) => !config.formats.readerFor(path));
  return globsFor(mapped, lessons).map((glob) => `!${glob}`);
}

/** VS Code also matches folders above the project, so the `quizzes/` pattern is added only if needed. */
function fileMatch({ workspace }: Context): string[] {
  const paths = workspace.files.all.map(({ path }) => path);
  const listed = (workspace.config.files ?? [])
    .map(tidyPattern)
    .filter((glob) => glob.endsWith(DEFAULT_EXTENSION));
  const hasQuizzesFolder = paths.some((path) => /(?:^|\/)quizzes\//.test(path));
  return editorPatterns(hasQuizzesFolder, listed);
}

/** Tells VS Code which files are quizzes. */
export function setUpEditor(context: Context): Outcome {
  const folder = [context.root, context.top].find((one) => statOf(join(one, '.vscode'))) ?? context.root;
  const path = join(folder, '.vscode/settings.json');
  const url = schemaUrl(context, presetsOf(context).includes('strict') ? 'quiz.strict' : 'quiz', folder);
  const entries = [settingIn(path, SETTING)].flat().map((entry) => (isObject(entry) ? entry : {}));
  const index = entries.findIndex((entry) => OUR_SCHEMA.test(String(entry.url)));
  const present = entries[index] && String(entries[index].url);
  const excluded = mappedPatterns(context);
  const settings = { [SETTING]: [{ fileMatch: [...fileMatch(context), ...excluded], url }] };
  if (!present) return extendFile(path, settings, 'VS Code checks quizzes as you type');
  const isStrict = (one: string): boolean => one.endsWith('.strict.schema.json');
  const missing = excluded.filter((glob) => ![entries[index]?.fileMatch].flat().includes(glob));
  return withNextSteps(
    missing.length > 0
      ? extendFile(
          path,
          { [SETTING]: { [index]: { fileMatch: missing } } },
          'the lesson schema skips mapped files',
        )
      : { action: 'kept', path, note: 'it already uses the schema' },
    isStrict(url) &&
      !isStrict(present) &&
      `To use the strict schema in the editor too, change ${present} to ${url} in ${relativePath(context.workspace.cwd, path)}.`,
  );
}
