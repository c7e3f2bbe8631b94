import { globbySync } from 'globby';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Writes build/build-id.js, so that no build takes cached results from another. */
export function writeBuildId() {
  const digest = createHash('sha256');
  const inputs = globbySync(['{src,rules,schema,scripts}/**', 'package*.json', '!src/vscode/**']);
  for (const path of inputs.sort()) digest.update(`${path}\0`).update(readFileSync(path));
  mkdirSync('build', { recursive: true });
  writeFileSync('build/build-id.js', `export const BUILD_ID = '${digest.digest('hex')}';\n`);
}
