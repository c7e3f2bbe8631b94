// The cache's files on disk. Any fault here costs time and nothing else, so errors are dropped.
import { hash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '../../util/errors.js';
import { statOf } from '../files/paths.js';

/** For all projects together. */
const MAX_FOLDER_BYTES = 256 * 2 ** 20;
const MAX_FILES = 200;
/** Only files with such a name are ever deleted. */
const OWN_NAME = /^[0-9a-f]{64}\.cache(?:\.[\w-]+)?$/;
const CHECKSUM_LENGTH = 64;

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data);

export const cachePath = (folder: string, key: string): string => join(folder, `${sha256(key)}.cache`);

/** The stored text, or undefined where the file is missing or damaged. */
export function readCacheFile(path: string): string | undefined {
  const bytes = statOf(path)?.isFile() ? attempt(() => readFileSync(path)) : undefined;
  const body = bytes?.subarray(CHECKSUM_LENGTH);
  return body && sha256(body) === bytes?.toString('latin1', 0, CHECKSUM_LENGTH) ? body.toString() : undefined;
}

/** Replaces the file whole, so that a reader sees the old text or the new. Of two writers, the last wins. */
export function writeCacheFile(path: string, text: string): void {
  const temporary = `${path}.${randomUUID()}`;
  attempt(() => {
    const body = Buffer.from(text);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, Buffer.concat([Buffer.from(sha256(body)), body]), { flag: 'wx', mode: 0o600 });
    renameSync(temporary, path);
  });
  attempt(() => rmSync(temporary, { force: true }));
  attempt(() => evictOldest(dirname(path)));
}

function evictOldest(folder: string): void {
  const files = readdirSync(folder)
    .filter((name) => OWN_NAME.test(name))
    .map((name) => ({ path: join(folder, name), stats: statOf(join(folder, name)) }))
    .sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0));
  let bytes = 0;
  files.forEach(({ path, stats }, index) => {
    bytes += stats?.size ?? 0;
    if (bytes > MAX_FOLDER_BYTES || index >= MAX_FILES) rmSync(path, { force: true });
  });
}
