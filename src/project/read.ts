import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { Document } from '../core/document.js';
import type { Finding } from '../core/rule.js';
import { MAX_BYTES, type Source, sourceFromBytes, TOO_LARGE } from '../core/source.js';
import { printable } from '../text/phrase.js';
import { QuizLintError, reasonOf } from './errors.js';

/** A regular file's bytes, or undefined where there are more than `limit`. */
export function readBytes(path: string, limit = MAX_BYTES): Buffer | undefined {
  // Without O_NONBLOCK, opening a FIFO waits for a writer.
  const descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
    if (stats.size > limit) return undefined;
    const bytes = Buffer.allocUnsafe(stats.size);
    let filled = 0;
    while (filled < bytes.length) {
      const count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
      if (count === 0) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    closeSync(descriptor);
  }
}

export function readSource(path: string): Source {
  const bytes = readBytes(path);
  return bytes ? sourceFromBytes(bytes) : TOO_LARGE;
}

const MOST_FAULTS_SHOWN = 10;

/** One of the linter's own JSON files. A fault in it stops the run, with its place. */
export class SettingsFile {
  private readonly document: Document;

  constructor(
    path: string,
    private readonly shown: string,
    private readonly advice?: string,
  ) {
    try {
      this.document = new Document(readSource(path));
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
