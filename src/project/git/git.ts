import type { SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import { errorCode, QuizLintError } from '../../util/errors.js';
import { printable } from '../../util/phrase.js';
import { repositoryTop, statOf } from '../files/paths.js';

/** Git sets these for a hook. They would make a subfolder the top, and give a submodule the outer index. */
const HOOK_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$/;
export const SUBMODULE_MODE = '160000';

export const isCheckedOut = (submodule: string): boolean => statOf(join(submodule, '.git')) !== undefined;

function spawnGit(folder: string, args: string[], input: string): SpawnSyncReturns<Buffer> {
  const hasOwnRepository = repositoryTop(folder) !== undefined;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !(hasOwnRepository && HOOK_VARIABLES.test(name)),
  );
  // Loaded here: it is slow to load, and a run on one file needs no git.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  // core.fsmonitor can name a program, and an editor may open a folder that its user doesn't trust.
  return spawnSync('git', ['-C', folder, '-c', 'core.fsmonitor=', ...args], {
    env: { ...Object.fromEntries(inherited), LC_ALL: 'C' },
    input,
    maxBuffer: 2 ** 30,
  });
}

export function runGit(folder: string, args: string[], input = ''): Omit<SpawnSyncReturns<string>, 'output'> {
  const result = spawnGit(folder, args, input);
  return { ...result, stdout: String(result.stdout ?? ''), stderr: String(result.stderr ?? '') };
}

type ListedFile = Readonly<{ path: string; isSubmodule: boolean; isSkipped: boolean }>;

/** With `-t --stage`, a tracked file has a tag, mode, object and stage, and an untracked one has "?". */
const LISTED_FILE = /(?:\?|(\w) (\d+) \w+ \d)[ \t]([^\0]+)\0/g;

/** Runs `git ls-files`. Undefined if git is missing or fails. A skipped file is outside a sparse checkout. */
export function listFiles(
  folder: string,
  ...which: ('--stage' | '--others')[]
): { files: ListedFile[]; stderr: string } | undefined {
  const { status, stdout, stderr } = runGit(folder, ['ls-files', '-z', '-t', '--exclude-standard', ...which]);
  const files = [...stdout.matchAll(LISTED_FILE)].map(([, tag, mode, path = '']) => ({
    path,
    isSubmodule: mode === SUBMODULE_MODE,
    isSkipped: tag === 'S',
  }));
  return status === 0 ? { files, stderr } : undefined;
}

/** The content of each of the objects that git has. */
export function readBlobs(folder: string, ids: readonly string[]): Map<string, Uint8Array> {
  const { stdout } = spawnGit(folder, ['cat-file', '--batch'], ids.join('\n'));
  const blobs = new Map<string, Uint8Array>();
  // Each answer is the line "id missing", or the line "id blob size" and then the content and a line break.
  for (let at = 0, end; (end = stdout.indexOf('\n', at)) >= 0;) {
    const [id = '', , size] = stdout.toString('latin1', at, end).split(' ');
    at = size ? end + Number(size) + 2 : end + 1;
    if (size) blobs.set(id, stdout.subarray(end + 1, at - 1));
  }
  return blobs;
}

/** What git printed, or undefined where it failed. */
export function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout, error } = runGit(folder, args);
  if (errorCode(error) === 'ENOENT') throw new QuizLintError("can't run git: it is not on the PATH");
  return status === 0 ? stdout : undefined;
}

/** The cause and the remedy, where git refuses a repository for its owner. */
export function ownerRefusal(folder: string): string | undefined {
  if (!/dubious ownership|unsafe repository/.test(runGit(folder, ['rev-parse']).stderr)) return undefined;
  const top = printable(repositoryTop(folder) ?? folder).replaceAll("'", String.raw`'\''`);
  return `git refuses the repository because another user owns it ("dubious ownership"), as is usual in a container. If you trust it, first run: git config --global --add safe.directory '${top}'`;
}
