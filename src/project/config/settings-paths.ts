import { dirname, join, resolve } from 'node:path';
import { attempt } from '../../util/errors.js';
import { isObject } from '../../util/json.js';
import { BASELINE_NAME } from '../baseline/file.js';
import { readContent } from '../files/read.js';

export interface SettingsFiles {
  /** Every file that decides how the project is linted, whether or not it exists. */
  readonly all: readonly string[];
  readonly plugins: readonly string[];
}

/** Ignores errors, because loading the project reports them. */
const tryRead = (path: string): unknown => attempt(() => JSON.parse(readContent(path).text));

/** The target of each `$ref` in a schema, without its fragment. */
export function refsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === '$ref' && typeof inner === 'string' ? inner.replace(/#.*/, '') : refsIn(inner),
  );
}

/** The schema, and the files that it reaches by `$ref`. */
function schemaFiles(schema: string): string[] {
  const files = new Set([schema]);
  for (const file of files) {
    for (const ref of attempt(() => refsIn(tryRead(file))) ?? [])
      if (ref !== '' && !/^\w+:/.test(ref)) files.add(resolve(dirname(file), ref));
  }
  return [...files];
}

/** Works on a broken config too, so that the editor notices when it is fixed. */
export function settingsFilesOf({ root, config }: { root: string; config?: string }): SettingsFiles {
  const data = config && tryRead(config);
  const pathsAt = (key: string): string[] =>
    [isObject(data) ? data[key] : []]
      .flat()
      .flatMap((path) => (typeof path === 'string' ? resolve(root, path) : []));
  const plugins = pathsAt('plugins');
  const schemas = pathsAt('schema').flatMap(schemaFiles);
  return { all: [...(config ? [config] : []), join(root, BASELINE_NAME), ...plugins, ...schemas], plugins };
}
