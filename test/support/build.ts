import { execFileSync } from 'node:child_process';

/** The source needs the compiled validators, and some tests run the built CLI. */
export default function build() {
  execFileSync(process.execPath, ['scripts/build.js', '--no-types'], { stdio: 'inherit' });
}
