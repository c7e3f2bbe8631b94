import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'jsonc-parser';
import { relativePath } from '../paths.js';
import { createFile, textOf } from './files.js';
import { ownPackage } from './installation.js';
import type { Outcome } from './outcome.js';
import type { Site } from './site.js';

const COPIES = '.quiz-lint';
const SCHEMAS = {
  config: 'the schema of the config, for editors',
  quiz: 'the schema of a quiz, for editors',
  'quiz.strict': 'the same in the house shape of "strict"',
};

/** The way from a folder to a schema, as editors want it. */
export function schemaUrl({ root, dependency }: Site, name: keyof typeof SCHEMAS, from: string): string {
  const folder = dependency ? join(dependency, 'schema') : join(root, COPIES);
  return relativePath(from, join(folder, `${name}.schema.json`)).replace(/^(?!\.\.\/)/, './');
}

/** Editors need the schemas as files, so a repository without the package gets copies. */
export function copySchemas({ root, dependency }: Site): Outcome[] {
  if (dependency) return [];
  return Object.entries(SCHEMAS).map(([name, note]) => {
    const text = readFileSync(join(ownPackage(), 'schema', `${name}.schema.json`), 'utf8');
    const outcome = createFile(join(root, COPIES, `${name}.schema.json`), text, note);
    return outcome.action !== 'kept' || isDeepStrictEqual(parse(textOf(outcome.path)), parse(text))
      ? outcome
      : { ...outcome, note: "it differs from this version's; to renew it, delete it and run init again" };
  });
}
