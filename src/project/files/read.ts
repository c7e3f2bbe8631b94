import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import type { Finding } from '../../model/rule.js';
import { type Content, contentFromBytes, MAX_BYTES, TOO_LARGE } from '../../readers/content.js';
import { Document } from '../../readers/json/document.js';
import { QuizLintError, reasonOf } from '../../util/errors.js';
import { printable } from '../../util/phrase.js';

/** Nearly every quiz fits, and is then read with no `stat` and no allocation. */
const scratch = Buffer.allocUnsafeSlow(2 ** 16);

function fill(descriptor: number, bytes: Buffer): Buffer {
  let filled = 0;
  while (filled < bytes.length) {
    const count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

export function readContent(path: string): Content {
  // Without O_NONBLOCK, opening a FIFO waits for a writer. Reading one at a position then fails.
  const descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    const start = fill(descriptor, scratch);
    if (start.length > 0 && start.length < scratch.length) return contentFromBytes(start);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    return stats.size > MAX_BYTES
      ? TOO_LARGE
      : contentFromBytes(fill(descriptor, Buffer.allocUnsafe(stats.size)));
  } finally {
    closeSync(descriptor);
  }
}

const MOST_FAULTS_SHOWN = 10;

/** One of the linter's own JSON files. A fault in it stops the run, with its place. */
export class SettingsFile {
  private readonly document: Document;

  constructor(
    from: string | Content,
    private readonly shown: string,
    private readonly advice?: string,
  ) {
    try {
      this.document = new Document(typeof from === 'string' ? readContent(from) : from);
    } catch (error) {
      throw new QuizLintError(`can't read ${printable(shown)}: ${reasonOf(error)}`);
    }
    this.refuse(this.document.faults());
  }

  get data(): unknown {
    return this.document.data;
  }

  /** Throws unless there are no faults. */
  refuse(faults: readonly Finding[]): void {
    if (faults.length > 0) throw this.error(...faults.slice(0, MOST_FAULTS_SHOWN));
  }

  error(...faults: Finding[]): QuizLintError {
    const lines = faults.map((fault) => {
      const { line, column } = this.document.rangeOf(fault).start;
      return printable(
        `${this.shown}:${line}:${column}: ${fault.message}${fault.help ? `; ${fault.help}` : ''}`,
      );
    });
    return new QuizLintError([...lines, ...(this.advice ? [this.advice] : [])].join('\n'));
  }
}
