import { dirname, join } from 'node:path';
import { nearestConfig } from '../project/config/config.js';
import { relativePath } from '../project/files/paths.js';
import { hasQuizName, mayBeQuiz } from '../project/files/quiz-names.js';
import type { Draft } from './draft.js';
import type { Folders } from './folders.js';

/** Where the CLI would have to run, and on what, to lint a document. */
export interface Home {
  readonly root: string;
  readonly config?: string;
  /** Present where the project is just this file, with its source and translations. */
  readonly only?: string;
}

export const keyOf = ({ root, config, only }: Home): string => JSON.stringify([root, config, only]);

/** By its keys and not by parsing, so that the verdict holds while the JSON is half typed. */
const looksLikeQuiz = (text: string): boolean =>
  /"(?:question|q|prompt)"\s*:/.test(text) && /"(?:options|choices)"\s*:\s*\[/.test(text);

/** The folder's own name counts: it may be `quizzes`. */
const isNamedAsQuiz = (folder: string, path: string): boolean =>
  hasQuizName(folder, relativePath(folder, path));

/** An untitled quiz follows the first folder's config, but is no part of its project: it may be a scratch copy. */
function untitledHome({ uri, source }: Draft, folders: Folders): Home | undefined {
  if (!uri.startsWith('untitled:') || !looksLikeQuiz(source.text)) return undefined;
  const [folder] = folders.all;
  const config = folder && nearestConfig(folder);
  const root = config ? dirname(config) : (folder ?? process.cwd());
  return { root, config, only: join(root, uri.replace(/^untitled:/, '').replace(/\W/g, '-')) };
}

/** Undefined for a document that can't be a quiz. Under a config, only that config can tell. */
export function homeOf(draft: Draft, folders: Folders): Home | undefined {
  const { path, source } = draft;
  if (!path) return untitledHome(draft, folders);
  if (!path.endsWith('.json')) return undefined;
  const config = nearestConfig(dirname(path));
  if (config) return { root: dirname(config), config };
  const folder = folders.around(path);
  if (folder) return isNamedAsQuiz(folder, path) ? { root: folder } : undefined;
  const root = dirname(path);
  const isQuiz =
    isNamedAsQuiz(root, path) || (mayBeQuiz(relativePath(root, path)) && looksLikeQuiz(source.text));
  return isQuiz ? { root, only: path } : undefined;
}
