import { dirname, join } from 'node:path';
import type { Context } from './context.js';
import { settingIn, textOf } from './files.js';

/** Git URLs as package.json has them, with the short forms `github:a/b` and `a/b`. */
const GIT_SPEC = /^(?:git[+:@]|(?:github|gitlab|bitbucket):|\w[\w.-]*\/[\w.-]+(?:#|$))/;

/** What to do where quiz-lint is a git dependency, which npm 12 refuses by default. */
export function allowGitStep({ dependency }: Context): string | undefined {
  if (!dependency) return undefined;
  const folder = dirname(dirname(dependency));
  const isFromGit = ['devDependencies', 'dependencies'].some((key) =>
    GIT_SPEC.test(String(settingIn(join(folder, 'package.json'), key, 'quiz-lint'))),
  );
  if (!isFromGit || /^\s*allow-git\s*=\s*(?:root|all)/m.test(textOf(join(folder, '.npmrc'))))
    return undefined;
  return 'Add the line allow-git=root to .npmrc. Without it, "npm ci" on npm 12 refuses a dependency from git.';
}
