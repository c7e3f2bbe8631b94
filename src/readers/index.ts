import { jsonReader } from './json/index.js';
import type { Mapping } from './mapped/mapping.js';
import type { FileReader } from './reader.js';
import { type Extension, loadSyntax } from './tree/index.js';

export { type Condition, type Mapping, PATH_KEYS } from './mapped/mapping.js';
export {
  ALL_EXTENSIONS,
  DATA_EXTENSIONS,
  type Extension,
  extensionOf,
  loadSyntax,
  MARKDOWN_EXTENSIONS,
} from './tree/index.js';

/** Reads lesson files, standard input, and quiz-lint's own config and baseline. */
export const defaultReader = jsonReader;
export const DEFAULT_EXTENSION = defaultReader.extensions[0];
export const EXTENSIONS = defaultReader.extensions;

/** Whether the file can be read with no mapping. */
export const hasReader = (path: string): boolean => EXTENSIONS.some((extension) => path.endsWith(extension));

export async function loadMappedReader(extension: Extension, mapping: Mapping): Promise<FileReader> {
  const { mappedReader } = await import('./mapped/document.js');
  return mappedReader(await loadSyntax(extension), mapping);
}
