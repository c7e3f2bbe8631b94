#!/usr/bin/env node
// The executable. Compiling the bundle would take longer than linting a file, so it starts from V8's code cache.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { CODE_CACHE_NAME } from './code-cache.js';

const filename = `${__dirname}/cli.js`;

function codeCache(): Buffer | undefined {
  try {
    return readFileSync(`${__dirname}/${CODE_CACHE_NAME}`);
  } catch {
    return undefined;
  }
}

const bundle = { exports: {} as typeof import('./main.js') };
new Script(readFileSync(filename, 'latin1'), { filename, cachedData: codeCache() }).runInThisContext()(
  bundle,
  require,
  filename,
);
void bundle.exports.runProcess();
