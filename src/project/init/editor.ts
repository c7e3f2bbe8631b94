import { join } from 'node:path';
import { isObject } from '../../core/json.js';
import { relativePath, statOf, tidyPattern } from '../paths.js';
import { editorPatterns } from '../quiz-names.js';
import { presetsOf } from './config.js';
import { extendFile, settingIn } from './files.js';
import { type Outcome, withNext } from './outcome.js';
import { schemaUrl } from './schemas.js';
import type { Site } from './site.js';

const SETTING = 'json.schemas';
const OUR_SCHEMA = /quiz-lint\/(?:schema\/)?quiz(?:\.strict)?\.schema\.json$/;

/** The editor matches a pattern at any depth of the whole path, so one for a folder is given only where it is needed. */
function fileMatch({ workspace }: Site): string[] {
  const paths = workspace.files.all.map(({ path }) => path);
  const listed = (workspace.config.files ?? []).map(tidyPattern).filter((glob) => glob.endsWith('.json'));
  const hasQuizzesFolder = paths.some((path) => /(?:^|\/)quizzes\//.test(path));
  return editorPatterns(hasQuizzesFolder, listed);
}

/** Tells VS Code which files are quizzes. */
export function setUpEditor(site: Site): Outcome {
  const folder = [site.root, site.top].find((one) => statOf(join(one, '.vscode'))) ?? site.root;
  const path = join(folder, '.vscode/settings.json');
  const url = schemaUrl(site, presetsOf(site).includes('strict') ? 'quiz.strict' : 'quiz', folder);
  const present = [settingIn(path, SETTING)]
    .flat()
    .map((entry) => (isObject(entry) ? String(entry.url) : ''))
    .find((other) => OUR_SCHEMA.test(other));
  if (present === undefined)
    return extendFile(
      path,
      { [SETTING]: [{ fileMatch: fileMatch(site), url }] },
      'VS Code checks quizzes as you type',
    );
  const isStrict = (one: string): boolean => one.endsWith('.strict.schema.json');
  return withNext(
    { action: 'kept', path, note: 'it names the schema already' },
    isStrict(url) &&
      !isStrict(present) &&
      `For the strict shape in the editor too, change ${present} to ${url} in ${relativePath(site.workspace.cwd, path)}.`,
  );
}
