import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The source needs the compiled validators, and some tests run the built CLI. */
export default function build() {
  execFileSync(process.execPath, ['scripts/build.js', '--no-types'], { stdio: 'inherit' });
  // The built CLI must not fill the developer's own cache.
  const cache = (process.env.XDG_CACHE_HOME = mkdtempSync(join(tmpdir(), 'quiz-lint-cache-')));
  return () => rmSync(cache, { recursive: true, force: true });
}
