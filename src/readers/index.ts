import { jsonReader } from './json/index.js';
import type { Reader } from './reader.js';

const READERS: readonly Reader[] = [jsonReader];

/** Reads lesson files, standard input, and quiz-lint's own config and baseline. */
export const defaultReader = jsonReader;
export const DEFAULT_EXTENSION = defaultReader.extensions[0];
export const EXTENSIONS = READERS.flatMap(({ extensions }) => extensions);

const findReader = (path: string): Reader | undefined =>
  READERS.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));

export const hasReader = (path: string): boolean => findReader(path) !== undefined;

/** A file that the user names is read whatever its name. */
export const readerFor = (path: string): Reader => findReader(path) ?? defaultReader;
