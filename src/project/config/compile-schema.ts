// Ajv's compiler is slow to load: import this module only once a schema needs compiling.
import type { AnySchemaObject, CodeKeywordDefinition, Options } from 'ajv';
import { posix } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import quizSchema from '../../../schema/quiz.schema.json' with { type: 'json' };
import strictQuizSchema from '../../../schema/quiz.strict.schema.json' with { type: 'json' };
import type { Validator } from '../../engine/schema/violations.js';
import type { Rule } from '../../model/rule.js';
import { reasonOf } from '../../util/errors.js';
import { isObject } from '../../util/json.js';
import { unicodeEscape } from '../../util/phrase.js';
import { relativePath, statOf } from '../files/paths.js';
import { addFormats, Ajv, Ajv2019, Ajv2020 } from './ajv.js';
import { SettingsFile } from './settings-file.js';
import { refsIn } from './settings-paths.js';

const OUR_SCHEMAS = new Map<string, object>([
  ['quiz.schema.json', quizSchema],
  ['quiz.strict.schema.json', strictQuizSchema],
]);

/** Many patterns are invalid with the `u` flag, such as `\_` and `[\w-.]`, but `\p{L}` needs it. */
function compilePattern(pattern: string): RegExp {
  const source = pattern.replace(/\\([^a-z\d])/gi, (_, sign: string) => unicodeEscape(sign));
  try {
    return new RegExp(source, 'u');
  } catch {
    // Without the flag, `\p{L}` or Python's `\Z` would silently match plain letters.
    const hasOtherEscape = /\\(?![bBcdDfknrsStvwWx\d]|u[^{])/.test(source);
    return new RegExp(pattern, hasOtherEscape ? 'u' : '');
  }
}

// Not strict: users' schemas carry editor keywords. Verbose: a did-you-mean needs the schema around an error.
const OPTIONS: Options = {
  allErrors: true,
  strict: false,
  verbose: true,
  logger: false,
  code: { regExp: Object.assign(compilePattern, { code: 'compilePattern' }) },
};

export function compileOptions(rule: Rule): Validator {
  return addFormats(new Ajv(OPTIONS)).compile({ type: 'object', properties: rule.options ?? {} });
}

/** Has the keywords of draft-07, 2019-09 and 2020-12 at once. They conflict only in `items`, whose type tells which is meant. */
function ajvForAllDrafts(options: Options): Ajv {
  const ajv2020 = new Ajv2020({ meta: false });
  const ajv = new Ajv2019(options);
  const tuple = ajv.getKeyword('items') as CodeKeywordDefinition;
  const rest = ajv2020.getKeyword('items') as CodeKeywordDefinition;
  return ajv
    .removeKeyword('items')
    .addKeyword(ajv2020.getKeyword('prefixItems') as CodeKeywordDefinition)
    .addKeyword({
      ...tuple,
      error: rest.error,
      code: (context) => (Array.isArray(context.schema) ? tuple : rest).code(context),
    });
}

const ajvClassOf = (draft: unknown): typeof Ajv =>
  String(draft).includes('2020-12') ? Ajv2020 : String(draft).includes('2019-09') ? Ajv2019 : Ajv;

/** Checks the file against the meta-schema of its draft. */
function schemaIn(file: SettingsFile): AnySchemaObject {
  if (!isObject(file.data)) throw file.error({ pointer: '', message: 'a JSON Schema is an object' });
  const { $schema: draft, ...schema } = file.data;
  const ajv = new (ajvClassOf(draft))(OPTIONS);
  const [fault] = ajv.validateSchema(schema) ? [] : (ajv.errors ?? []);
  if (!fault) return file.data;
  throw file.error({
    pointer: fault.instancePath,
    message: `this is not valid JSON Schema: it ${fault.message}`,
  });
}

/** The user's own schema. A `$ref` may name another file; nothing is fetched. Each schema that is read is added to `inputs`. */
export async function compileOwnSchema(
  path: string,
  cwd: string,
  inputs: unknown[] = [],
): Promise<Validator> {
  const read = (file: string): SettingsFile => {
    const settings = new SettingsFile(file, relativePath(cwd, file) || '.');
    inputs.push(settings.data);
    return settings;
  };
  const file = read(path);
  const root = schemaIn(file);
  const isDraft07 = root.$schema !== undefined && ajvClassOf(root.$schema) === Ajv;
  const options: Options = { ...OPTIONS, validateSchema: false, loadSchema };
  const ajv = addFormats(isDraft07 ? new Ajv(options) : ajvForAllDrafts(options));
  /** Paths by URI: Ajv resolves a relative `$ref` against `$id`, but its file lies relative to the schema's file. */
  const paths = new Map<string, string>();

  function register(schema: AnySchemaObject, from: string, $id: string): AnySchemaObject {
    const { uriResolver } = ajv.opts;
    if (schema.$id) paths.set(schema.$id.replace(/#$/, ''), from);
    for (const ref of refsIn(schema)) {
      const url = uriResolver.resolve(pathToFileURL(from).href, ref);
      if (url.startsWith('file:')) paths.set(uriResolver.resolve($id, ref), fileURLToPath(url));
    }
    return { ...schema, $id, $schema: undefined, $async: undefined };
  }

  async function loadSchema(uri: string): Promise<AnySchemaObject> {
    const from = uri.startsWith('file:') ? fileURLToPath(uri) : paths.get(uri);
    const ours = uri.startsWith('file:') ? undefined : OUR_SCHEMAS.get(posix.basename(uri));
    if (ours && !(from && statOf(from))) return { ...ours, $id: uri, $schema: undefined };
    if (!from)
      throw new Error(
        `"$ref" names ${uri}, but schemas are only read from disk; save a copy and refer to it by path`,
      );
    const schema = schemaIn(read(from));
    if (isDraft07 && ajvClassOf(schema.$schema) !== Ajv)
      throw new Error(`${relativePath(cwd, from)} uses a later draft; use its "$schema" here too`);
    return register(schema, from, uri);
  }

  try {
    const id = root.$id && /^\w+:/.test(root.$id) ? root.$id : pathToFileURL(path).href;
    return await ajv.compileAsync(register(root, path, id));
  } catch (error) {
    throw file.error({ pointer: '', message: `the schema can't be used: ${reasonOf(error)}` });
  }
}
