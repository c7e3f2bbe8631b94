import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'jsonc-parser';
import { relativePath } from '../project/files/paths.js';
import type { Context } from './context.js';
import { createFile, type Outcome, textOf } from './files.js';
import { packageFolder } from './installation.js';

const COPIES = '.quiz-lint';
const SCHEMAS = {
  config: 'the schema of the config, for editors',
  quiz: 'the schema of a quiz, for editors',
  'quiz.strict': 'the schema of a quiz under the "strict" preset, for editors',
};

/** The relative path from a folder to a schema. Editors need it to start with a dot. */
export function schemaUrl({ root, dependency }: Context, name: keyof typeof SCHEMAS, from: string): string {
  const folder = dependency ? join(dependency, 'schema') : join(root, COPIES);
  return relativePath(from, join(folder, `${name}.schema.json`)).replace(/^(?!\.\.\/)/, './');
}

/** Editors need the schemas as files, so a repository without the package gets copies. */
export function copySchemas({ root, dependency }: Context): Outcome[] {
  if (dependency) return [];
  return Object.entries(SCHEMAS).map(([name, note]) => {
    const text = readFileSync(join(packageFolder(), 'schema', `${name}.schema.json`), 'utf8');
    const outcome = createFile(join(root, COPIES, `${name}.schema.json`), text, note);
    return outcome.action !== 'kept' || isDeepStrictEqual(parse(textOf(outcome.path)), parse(text))
      ? outcome
      : {
          ...outcome,
          note: "it differs from this version's schema; to update it, delete it and run init again",
        };
  });
}
