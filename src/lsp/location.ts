import { dirname, join } from 'node:path';
import { nearestConfig } from '../project/config/config.js';
import { relativePath } from '../project/files/paths.js';
import { hasQuizName, mayBeQuiz } from '../project/files/quiz-names.js';
import { defaultReader, extensionOf } from '../readers/index.js';
import type { EditorBuffer } from './buffer.js';
import type { Folders } from './folders.js';

/** Where the CLI would have to run, and on what, to lint a document. */
export interface ProjectLocation {
  readonly root: string;
  readonly config?: string;
  /** Present where the project is just this file, with its source and translations. */
  readonly only?: string;
}

export const keyOf = ({ root, config, only }: ProjectLocation): string =>
  JSON.stringify([root, config, only]);

/** The folder's own name counts: it may be `quizzes`. */
const isNamedAsQuiz = (folder: string, path: string): boolean =>
  hasQuizName(folder, relativePath(folder, path));

/** An untitled quiz follows the first folder's config, but is not part of its project: it may be a scratch copy. */
function untitledLocation({ uri, content }: EditorBuffer, folders: Folders): ProjectLocation | undefined {
  if (!uri.startsWith('untitled:') || !defaultReader.looksLikeQuiz(content.text)) return undefined;
  const [folder] = folders.all;
  const config = folder && nearestConfig(folder);
  const root = config ? dirname(config) : (folder ?? process.cwd());
  return { root, config, only: join(root, uri.replace(/^untitled:/, '').replace(/\W/g, '-')) };
}

/** Undefined for a document that can't be a quiz. Under a config, only that config can tell. */
export function locateProject(buffer: EditorBuffer, folders: Folders): ProjectLocation | undefined {
  const { path, content } = buffer;
  if (!path) return untitledLocation(buffer, folders);
  if (!extensionOf(path)) return undefined;
  const config = nearestConfig(dirname(path));
  if (config) return { root: dirname(config), config };
  const folder = folders.around(path);
  if (folder) return isNamedAsQuiz(folder, path) ? { root: folder } : undefined;
  const root = dirname(path);
  const isQuiz =
    isNamedAsQuiz(root, path) ||
    (mayBeQuiz(relativePath(root, path)) && defaultReader.looksLikeQuiz(content.text));
  return isQuiz ? { root, only: path } : undefined;
}
