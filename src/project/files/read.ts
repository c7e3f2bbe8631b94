import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { type Content, contentFromBytes, MAX_BYTES, TOO_LARGE } from '../../readers/content.js';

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
