// Runs the CLI once and saves what V8 compiled. A process of its own: the cache is only valid with the same V8 flags.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Script } from 'node:vm';

const filename = resolve('dist/cli.js');
const script = new Script(readFileSync(filename, 'utf8'), { filename });
const bundle = { exports: {} };
script.runInThisContext()(bundle, createRequire(filename), filename);

const sink = { write() {} };
const io = { cwd: resolve('.'), env: {}, stdout: sink, stderr: sink };
await bundle.exports.main(['examples'], io);
await bundle.exports.main(['--no-config', '--format', 'json', 'examples'], io);
writeFileSync('dist/cli.cache', script.createCachedData());
