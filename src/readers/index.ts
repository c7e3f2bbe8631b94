import { jsonReader } from './json/index.js';

/** Reads lesson files, standard input, and quiz-lint's own config and baseline. */
export const defaultReader = jsonReader;
export const DEFAULT_EXTENSION = defaultReader.extensions[0];
export const EXTENSIONS = defaultReader.extensions;

/** Whether the file can be read with no mapping. */
export const hasReader = (path: string): boolean => EXTENSIONS.some((extension) => path.endsWith(extension));
