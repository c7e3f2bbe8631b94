import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isWithin, relativePath, statOf, upwards } from '../project/files/paths.js';
import { QuizLintError } from '../util/errors.js';
import type { Context } from './context.js';
import { isLocal, isTemporary, type Origin } from './origin.js';

const EXECUTABLE = 'dist/quiz-lint.cjs';
const AS_DEPENDENCY = 'node_modules/quiz-lint';
/** `--no` keeps npx from fetching a package of this name, and `--` from taking the flags for its own. */
export const RUN_DEPENDENCY = 'npx --no -- quiz-lint';

export const shellQuote = (word: string): string =>
  /^[\w./:@+-][\w./:@+#-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function npmUrl(origin: Origin): string {
  const url = isLocal(origin) ? pathToFileURL(origin.repository).href : origin.repository;
  const prefix = url.startsWith('git://') ? '' : url.includes('://') ? 'git+' : 'git+ssh://';
  return `${prefix}${url}#${origin.ref}`;
}

/** The folder of the package that is running. */
export function packageFolder(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const folder = [...upwards(here)].find((above) => statOf(join(above, 'schema/quiz.schema.json')));
  if (!folder) throw new QuizLintError('this copy of quiz-lint lacks its schemas; install it again');
  return folder;
}

/** The folder of the package where the repository has it as a dependency. */
export function findDependency(root: string, top: string): string | undefined {
  return [...upwards(root)]
    .filter((folder) => isWithin(top, folder))
    .map((folder) => join(folder, AS_DEPENDENCY))
    .find((folder) => statOf(join(folder, 'schema')));
}

export interface HookCommand {
  /** A shell command, for the top of the repository. */
  readonly command: string;
  /** What must be done before the command works for everyone. */
  readonly warning?: string;
}

type Installation = Pick<Context, 'top' | 'dependency' | 'origin'> & { readonly searchPath: string };

/** The most reliable command for a hook to run quiz-lint in this repository. */
export function hookCommandFor({ top, dependency, origin, searchPath }: Installation): HookCommand {
  if (dependency === join(top, AS_DEPENDENCY)) return { command: RUN_DEPENDENCY };
  if (dependency) return { command: `node ${shellQuote(relativePath(top, join(dependency, EXECUTABLE)))}` };

  // What npx and npm scripts put on the PATH is gone by the time of a commit.
  const isOnPath = searchPath
    .split(delimiter)
    .some((folder) => !/node_modules[\\/]\.bin$/.test(folder) && statOf(join(folder, 'quiz-lint'))?.isFile());
  if (isOnPath)
    return {
      command: 'quiz-lint',
      warning: 'The hook runs the quiz-lint on the PATH, so each contributor has to install it.',
    };
  if (origin && !isLocal(origin))
    return { command: `npx --yes --allow-git=root ${shellQuote(npmUrl(origin))}` };
  const executable = join(packageFolder(), EXECUTABLE);
  if (isTemporary(executable))
    return {
      command: 'quiz-lint',
      warning: `Install quiz-lint on the PATH, where the hook looks for it: npm install --global ${origin ? shellQuote(npmUrl(origin)) : 'TARBALL-OR-GIT-URL'}`,
    };
  return {
    command: `node ${shellQuote(executable)}`,
    warning: `The hook runs ${executable}, so it works on this machine only. Before you share it, point it at a copy that others have.`,
  };
}
