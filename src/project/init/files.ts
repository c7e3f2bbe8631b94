import { lstatSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { fullText } from '../../core/source.js';
import { reasonOf } from '../errors.js';
import { readSource } from '../read.js';
import { writeTogether } from '../write.js';
import type { Outcome } from './outcome.js';

/** A link that leads nowhere counts too: it is not ours to replace. */
export function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

/** The file's text, or none where it can't be read. */
export function textOf(path: string): string {
  try {
    return readSource(path).text;
  } catch {
    return '';
  }
}

/** Whether a hook or a workflow runs quiz-lint. Comments, and the names of its files and of folders, don't count. */
export const runsQuizLint = (path: string): boolean =>
  /(?<![.\w])quiz-lint(?:\.cjs|\.git|-fix)?(?![.\w/-])/.test(textOf(path).replace(/(?:^|\s)#.*/g, ''));

export function createFile(path: string, text: string, note: string): Outcome {
  if (exists(path)) return { action: 'kept', path, note: 'it is there already' };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeTogether([{ absolute: path, shown: basename(path), text }]);
    return { action: 'created', path, note };
  } catch (error) {
    return { action: 'failed', path, note: reasonOf(error) };
  }
}

export interface Addition {
  /** The text with the addition made, or the reason why it can't be made safely. */
  readonly addTo: (text: string) => string | { readonly obstacle: string };
  /** The addition, for the user to make instead. */
  readonly snippet: string;
  readonly note: string;
}

/** Adds to a file, or to an empty text where there is none. */
export function extendFile(path: string, { addTo, snippet, note }: Addition): Outcome {
  const next = [`Merge this into ${basename(path)}:\n${snippet.trimEnd().replace(/^/gm, '  ')}`];
  try {
    const before = exists(path) ? readSource(path) : undefined;
    const text = before?.fault ? { obstacle: before.fault.message } : addTo(before?.text ?? '');
    if (typeof text !== 'string') return { action: 'skipped', path, note: text.obstacle, next };
    if (!before) return createFile(path, text, note);
    writeTogether([{ absolute: path, shown: basename(path), before, text: fullText({ ...before, text }) }]);
    return { action: 'updated', path, note };
  } catch (error) {
    return { action: 'failed', path, note: reasonOf(error), next };
  }
}
