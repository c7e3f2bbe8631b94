import { readContent } from '../project/files/read.js';
import { writeTogether } from '../project/files/write.js';
import { fullText } from '../readers/content.js';
import { attempt, reasonOf } from '../util/errors.js';
import { jsonc } from './jsonc.js';
import { type Format, mergeSettings, readSetting } from './merge.js';
import { toml } from './toml.js';
import { yaml } from './yaml.js';
import { lstatSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';

/** What one step of `init` did with one file. */
export interface Outcome {
  /** `skipped` leaves the step to the user, and `failed` is a file that could not be read or written. */
  readonly action: 'created' | 'updated' | 'kept' | 'skipped' | 'failed';
  readonly path: string;
  readonly note: string;
  /** What is left for the user to do. */
  readonly next?: readonly string[];
}

export const alreadyRuns = (path: string): Outcome => ({
  action: 'kept',
  path,
  note: 'it already runs quiz-lint',
});

export const withNextSteps = (outcome: Outcome, ...more: (string | false | undefined)[]): Outcome => ({
  ...outcome,
  next: [...(outcome.next ?? []), ...more.filter((step) => typeof step === 'string')],
});

/** A broken link counts too, so that it is never replaced. */
export function exists(path: string): boolean {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false })) !== undefined;
}

/** The file's text, or '' if it can't be read. */
export function textOf(path: string): string {
  return attempt(() => readContent(path).text) ?? '';
}

/** Whether a hook or a workflow runs quiz-lint. Comments, and the names of its files and of folders, don't count. */
export const runsQuizLint = (text: string): boolean =>
  /(?<![.\w])quiz-lint(?:\.cjs|\.git|-fix|-project)?(?![.\w/-])/.test(text.replace(/(?:^|\s)#.*/g, ''));

export function createFile(path: string, text: string, note: string): Outcome {
  if (exists(path)) return { action: 'kept', path, note: 'it already exists' };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeTogether([{ absolute: path, shown: basename(path), text }]);
    return { action: 'created', path, note };
  } catch (error) {
    return { action: 'failed', path, note: reasonOf(error) };
  }
}

export const formatOf = (path: string): Format =>
  /\.ya?ml$/.test(path) ? yaml : path.endsWith('.toml') ? toml : jsonc;

export const settingIn = (path: string, ...keys: string[]): unknown =>
  readSetting(formatOf(path), textOf(path), ...keys);

/** Adds settings to a file, or creates it. Where that is not safe, the user gets a snippet to merge. */
export function extendFile(path: string, settings: object, note: string): Outcome {
  const format = formatOf(path);
  const snippet = format.stringify(settings);
  if (!exists(path)) return createFile(path, snippet, note);
  const next = [`Merge this into ${basename(path)}:\n${snippet.trimEnd().replace(/^(?=.)/gm, '  ')}`];
  try {
    const before = readContent(path);
    let text: string;
    try {
      if (before.fault) throw new Error(before.fault.message);
      text = mergeSettings(format, before.text, settings);
    } catch (error) {
      return { action: 'skipped', path, note: reasonOf(error), next };
    }
    writeTogether([{ absolute: path, shown: basename(path), before, text: fullText({ ...before, text }) }]);
    return { action: 'updated', path, note };
  } catch (error) {
    return { action: 'failed', path, note: reasonOf(error), next };
  }
}
