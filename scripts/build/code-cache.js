// Runs the CLI and saves what V8 compiled. A process of its own: the cache is only valid with the same V8 flags.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Script } from 'node:vm';
import { loadSource } from './load-source.js';

const filename = resolve('dist/cli.js');
const script = new Script(readFileSync(filename, 'utf8'), { filename });
const bundle = { exports: {} };
script.runInThisContext()(bundle, createRequire(filename), filename);

// The cache holds only the functions that have run, so this goes through the usual paths once.
const scratch = mkdtempSync(join(tmpdir(), 'quiz-lint-build-'));
const cwd = join(scratch, 'course');
try {
  cpSync('examples', cwd, { recursive: true });
  const sink = { write() {} };
  const run = (...args) =>
    bundle.exports.main(args, {
      cwd,
      env: {},
      stdout: sink,
      stderr: sink,
      cacheFolder: async () => join(scratch, 'cache'),
    });
  await run();
  await run('baseline', '--preset', 'latest');
  await run('--preset', 'latest', '--format', 'json');
  await run('--no-config', resolve('fixtures/valid-option-references'));
} finally {
  rmSync(scratch, { recursive: true });
}
const { CODE_CACHE_NAME } = await loadSource('src/cli/code-cache.ts');
writeFileSync(join('dist', CODE_CACHE_NAME), script.createCachedData());
