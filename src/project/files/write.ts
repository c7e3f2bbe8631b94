import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Content, fullText } from '../../readers/content.js';
import { errorCode, QuizLintError, reasonOf } from '../../util/errors.js';
import { realPath } from './paths.js';
import { readContent } from './read.js';

export interface Write {
  readonly absolute: string;
  readonly shown: string;
  /** What the file held when it was read. Absent where that needn't be checked. */
  readonly before?: Content;
  readonly text: string;
}

interface Staged extends Write {
  readonly target: string;
  readonly temporary: string;
}

const RETRY_DELAYS_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** On Windows, a virus scanner or an indexer locks a new file for a moment. */
function retryWhileLocked(action: () => void): void {
  for (const delay of process.platform === 'win32' ? RETRY_DELAYS_MS : []) {
    try {
      return action();
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(String(errorCode(error)))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    }
  }
  action();
}

function removeTemporary({ temporary }: Staged): void {
  try {
    retryWhileLocked(() => rmSync(temporary, { force: true }));
  } catch {
    // The failed write is the error to report.
  }
}

function copyOwnership(descriptor: number, { uid, gid, mode }: Stats): void {
  try {
    fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may change the owner. The file then belongs to this user, as after any editor's save.
  }
  fchmodSync(descriptor, mode & 0o7777);
}

/** Writes the whole new text beside the file, under a name that no search for quizzes finds. */
function stage({ target, temporary, text }: Staged): void {
  const stats = statSync(target, { throwIfNoEntry: false });
  // A rename would replace even a read-only file, and root passes any access check.
  if (stats && (stats.mode & 0o222) === 0) throw new Error('it is read-only');
  if (stats) accessSync(target, constants.W_OK);
  const descriptor = openSync(temporary, 'wx');
  try {
    if (stats) copyOwnership(descriptor, stats);
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function checkUnchanged({ target, before, text }: Staged): void {
  if (!before) return;
  const now = readContent(target);
  const isAsRead = fullText(now) === fullText(before) && now.fault?.message === before.fault?.message;
  // Another run of the same command may have been quicker.
  if (!isAsRead && fullText(now) !== text) throw new Error('it changed since it was read');
}

/**
 * Replaces the files, following links. Nothing is replaced until every new text is on the disk and every file
 * is known to be as it was read, so a source and its translations change together.
 */
export function writeTogether(writes: readonly Write[]): void {
  const staged = writes.map((write): Staged => {
    const target = realPath(write.absolute);
    const name = `.${basename(target).slice(0, 40)}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
    return { ...write, target, temporary: join(dirname(target), name) };
  });
  const replace = ({ temporary, target }: Staged): void =>
    retryWhileLocked(() => renameSync(temporary, target));
  for (const step of [stage, checkUnchanged, replace]) {
    for (const [index, write] of staged.entries()) {
      try {
        step(write);
      } catch (error) {
        staged.forEach(removeTemporary);
        const replaced = step === replace ? staged.slice(0, index).map(({ shown }) => shown) : [];
        const others =
          replaced.length > 0
            ? `; ${replaced.join(', ')} did change`
            : staged.length > 1
              ? ', so no language version of it was changed'
              : '';
        throw new QuizLintError(`can't write ${write.shown}: ${reasonOf(error)}${others}`);
      }
    }
  }
}
