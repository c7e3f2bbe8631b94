import { join } from 'node:path';
import { relativePath, statOf, tidyPattern } from '../project/files/paths.js';
import { editorPatterns } from '../project/files/quiz-names.js';
import { DEFAULT_EXTENSION } from '../readers/index.js';
import { isObject } from '../util/json.js';
import { presetsOf } from './config.js';
import type { Context } from './context.js';
import { extendFile, type Outcome, settingIn, withNextSteps } from './files.js';
import { schemaUrl } from './schemas.js';

const SETTING = 'json.schemas';
const OUR_SCHEMA = /quiz-lint\/(?:schema\/)?quiz(?:\.strict)?\.schema\.json$/;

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
  const present = [settingIn(path, SETTING)]
    .flat()
    .map((entry) => (isObject(entry) ? String(entry.url) : ''))
    .find((other) => OUR_SCHEMA.test(other));
  const settings = { [SETTING]: [{ fileMatch: fileMatch(context), url }] };
  if (!present) return extendFile(path, settings, 'VS Code checks quizzes as you type');
  const isStrict = (one: string): boolean => one.endsWith('.strict.schema.json');
  return withNextSteps(
    { action: 'kept', path, note: 'it already uses the schema' },
    isStrict(url) &&
      !isStrict(present) &&
      `To use the strict schema in the editor too, change ${present} to ${url} in ${relativePath(context.workspace.cwd, path)}.`,
  );
}
