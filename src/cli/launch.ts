#!/usr/bin/env node
// The executable. Compiling the bundle would take longer than linting a file, so it starts from V8's code cache.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

const filename = `${__dirname}/cli.js`;

function codeCache(): Buffer | undefined {
  try {
    // V8 checks it, and compiles as usual where another version of Node wrote it.
    return readFileSync(`${__dirname}/cli.cache`);
  } catch {
    return undefined;
  }
}

const bundle = { exports: {} as typeof import('./main.js') };
new Script(readFileSync(filename, 'utf8'), { filename, cachedData: codeCache() }).runInThisContext()(
  bundle,
  require,
  filename,
);
void bundle.exports.runProcess();
