import { dirname, join, resolve } from 'node:path';
import { isObject } from '../../util/json.js';
import { BASELINE_NAME } from '../baseline/file.js';
import { readContent } from '../files/read.js';

export interface SettingsFiles {
  /** Every file that decides how the project is linted, whether or not it exists. */
  readonly all: readonly string[];
  readonly plugins: readonly string[];
}

/** Loading the project reports a file that can't be read; here it just names no others. */
function tryRead(path: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(readContent(path).text, reviver);
  } catch {
    return undefined;
  }
}

/** The schema, and the files that it reaches by `$ref`. */
function schemaFiles(schema: string): string[] {
  const files = new Set([schema]);
  for (const file of files) {
    tryRead(file, (key, value) => {
      const target = key === '$ref' && typeof value === 'string' ? value.replace(/#.*/, '') : '';
      if (target !== '' && !/^\w+:/.test(target)) files.add(resolve(dirname(file), target));
      return value;
    });
  }
  return [...files];
}

/** Read leniently, as a broken project must notice its repair too. */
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
