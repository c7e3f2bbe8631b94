import type { Content } from '../readers/content.js';
import type { FileResult } from './check-file.js';
import type { FileFacts } from './run-rules.js';
import type { ProjectFile } from './snapshot.js';

/** A file's own content, and its source's where the result depends on that. */
export type Contents = readonly (Content | undefined)[];

/** What is stored for one version of one file. A run that needed only its facts stored only those. */
export interface CacheEntry {
  facts(): FileFacts | undefined;
  result(): FileResult | undefined;
  /** `madeFrom` are the contents that were checked. Nothing is stored if the file changed in between. */
  store(value: FileFacts | FileResult, madeFrom: Contents): void;
}

/** Keeps the built-in rules' results between runs, for one project with one set of settings. */
export interface ResultCache {
  entryFor(file: ProjectFile, contents: Contents): CacheEntry;
}
