import { fstatSync, writeSync } from 'node:fs';
import { MAX_BYTES } from '../readers/content.js';
import { errorCode, QuizLintError, reasonOf } from '../util/errors.js';

export interface Output {
  write(text: string | Uint8Array): void;
  /** Present on a terminal. */
  readonly columns?: number;
}

/** A command's only access to its process, so that tests can replace it. */
export interface Io {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdout: Output;
  readonly stderr: Output;
  /** Stops a little past the size limit. */
  readStdin(): Promise<Uint8Array>;
  /** The user's cache folder for quiz-lint, if there is one. */
  cacheFolder?(): Promise<string | undefined>;
}

/** Writes straight to the descriptor: Node's streams are slow to set up, and buffer without limit if the reader is slow. */
export function descriptorOutput(descriptor: number, name: string): Output {
  let isClosed = false;
  return {
    write(text) {
      const bytes = Buffer.from(text);
      for (let written = 0; written < bytes.length && !isClosed;) {
        try {
          written += writeSync(descriptor, bytes, written);
        } catch (error) {
          const code = errorCode(error);
          if (code === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
          else isClosed = true;
          // It is not a failure if the reader, such as `head`, closes the pipe early.
          if (isClosed && code !== 'EPIPE' && code !== 'EOF' && descriptor !== 2)
            throw new QuizLintError(`can't write ${name}: ${reasonOf(error)}`);
        }
      }
    },
  };
}

function standardOutput(descriptor: 1 | 2): Output {
  const stream = fstatSync(descriptor).isCharacterDevice()
    ? descriptor === 1
      ? process.stdout
      : process.stderr
    : undefined;
  if (!stream?.isTTY) return descriptorOutput(descriptor, 'the output');
  return { write: (text) => void stream.write(text), columns: stream.columns || 80 };
}

export function processIo(): Io {
  return {
    cwd: process.cwd(),
    env: process.env,
    stdout: standardOutput(1),
    stderr: standardOutput(2),
    cacheFolder: () =>
      import('env-paths').then(
        (paths) => paths.default('quiz-lint', { suffix: '' }).cache,
        // The user has no home folder.
        () => undefined,
      ),
    async readStdin() {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
        chunks.push(chunk);
        if ((size += chunk.length) > MAX_BYTES) break;
      }
      return Buffer.concat(chunks);
    },
  };
}
