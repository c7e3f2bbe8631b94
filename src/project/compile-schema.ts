// Ajv's compiler is slow to load: import this module only once a schema needs compiling.
import { Ajv, type AnySchemaObject, type Options } from 'ajv';
import formats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fileURLToPath, pathToFileURL } from 'node:url';
import quizSchema from '../../schema/quiz.schema.json' with { type: 'json' };
import strictQuizSchema from '../../schema/quiz.strict.schema.json' with { type: 'json' };
import { isObject } from '../core/json.js';
import type { Rule } from '../core/rule.js';
import type { Validator } from '../core/schema/violations.js';
import { reasonOf } from './errors.js';
import { relativePath } from './paths.js';
import { SettingsFile } from './read.js';

// Not strict: users' schemas carry editor keywords. Verbose: a did-you-mean needs the schema around an error.
const OPTIONS: Options = { allErrors: true, strict: false, verbose: true, logger: false };

export function compileOptions(rule: Rule): Validator {
  return formats.default(new Ajv(OPTIONS)).compile({ type: 'object', properties: rule.options ?? {} });
}

/** The user's own schema. A `$ref` may name another file; nothing is fetched. */
export async function compileOwnSchema(path: string, cwd: string): Promise<Validator> {
  const read = (file: string): SettingsFile => new SettingsFile(file, relativePath(cwd, file));
  const file = read(path);
  if (!isObject(file.data)) throw file.error({ pointer: '', message: 'a JSON Schema is an object' });
  const { $schema: draft, ...schema } = file.data;
  const loadSchema = async (uri: string): Promise<AnySchemaObject> => {
    if (uri.startsWith('file:')) return { ...(read(fileURLToPath(uri)).data as object), $id: uri };
    const ours = uri.endsWith('/quiz.schema.json')
      ? quizSchema
      : uri.endsWith('/quiz.strict.schema.json') && strictQuizSchema;
    if (!ours)
      throw new Error(
        `"$ref" names ${uri}, but schemas are only read from disk; save a copy and refer to it by path`,
      );
    return { ...ours, $id: uri };
  };
  const Compiler = String(draft).includes('2020-12')
    ? Ajv2020
    : String(draft).includes('2019-09')
      ? Ajv2019
      : Ajv;
  const ajv = formats.default(new Compiler({ ...OPTIONS, loadSchema }));
  const [fault] = ajv.validateSchema(schema) ? [] : (ajv.errors ?? []);
  if (fault)
    throw file.error({
      pointer: fault.instancePath,
      message: `this is not valid JSON Schema: it ${fault.message}`,
    });
  try {
    return await ajv.compileAsync({
      ...schema,
      $id: typeof schema.$id === 'string' && /^\w+:/.test(schema.$id) ? schema.$id : pathToFileURL(path).href,
      $async: undefined,
    });
  } catch (error) {
    throw file.error({ pointer: '', message: `the schema can't be used: ${reasonOf(error)}` });
  }
}
