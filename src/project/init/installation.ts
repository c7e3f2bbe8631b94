import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { QuizLintError } from '../errors.js';
import { isWithin, relativePath, statOf, upwards } from '../paths.js';
import { isLocal, isTemporary, type Origin } from './origin.js';

const EXECUTABLE = 'dist/quiz-lint.cjs';
const AS_DEPENDENCY = 'node_modules/quiz-lint';
/** `--no` keeps npx from fetching a package of this name, and `--` from taking the flags for its own. */
export const RUN_DEPENDENCY = 'npx --no -- quiz-lint';

export const shellWord = (word: string): string =>
  /^[\w./:@+-][\w./:@+#-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function npmUrl(origin: Origin): string {
  const url = isLocal(origin) ? pathToFileURL(origin.repository).href : origin.repository;
  const prefix = url.startsWith('git://') ? '' : url.includes('://') ? 'git+' : 'git+ssh://';
  return `${prefix}${url}#${origin.ref}`;
}

/** The folder of the package that is running. */
export function ownPackage(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const folder = [...upwards(here)].find((above) => statOf(join(above, 'schema/quiz.schema.json')));
  if (!folder) throw new QuizLintError('this copy of quiz-lint lacks its schemas; install it again');
  return folder;
}

/** The folder of the package where the repository has it as a dependency. */
export function dependencyOf(root: string, top: string): string | undefined {
  return [...upwards(root)]
    .filter((folder) => isWithin(top, folder))
    .map((folder) => join(folder, AS_DEPENDENCY))
    .find((folder) => statOf(join(folder, 'schema')));
}

export interface Launch {
  /** A shell command, for the top of the repository. */
  readonly command: string;
  /** What must be done before the command works for everyone. */
  readonly caveat?: string;
}

interface Installation {
  readonly top: string;
  readonly dependency?: string;
  readonly origin?: Origin;
  readonly searchPath: string;
}

/** The most lasting way to start quiz-lint in this repository. */
export function launchOf({ top, dependency, origin, searchPath }: Installation): Launch {
  if (dependency === join(top, AS_DEPENDENCY)) return { command: RUN_DEPENDENCY };
  if (dependency) return { command: `node ${shellWord(relativePath(top, join(dependency, EXECUTABLE)))}` };

  // What npx and npm scripts put on the PATH is gone by the time of a commit.
  const isOnPath = searchPath
    .split(delimiter)
    .some((folder) => !/node_modules[\\/]\.bin$/.test(folder) && statOf(join(folder, 'quiz-lint'))?.isFile());
  if (isOnPath)
    return {
      command: 'quiz-lint',
      caveat: 'The hook runs the quiz-lint on the PATH, so each contributor has to install it.',
    };
  if (origin && !isLocal(origin)) return { command: `npx --yes ${shellWord(npmUrl(origin))}` };
  const executable = join(ownPackage(), EXECUTABLE);
  if (isTemporary(executable))
    return {
      command: 'quiz-lint',
      caveat: `Install quiz-lint on the PATH, where the hook looks for it: npm install --global ${origin ? shellWord(npmUrl(origin)) : 'TARBALL-OR-GIT-URL'}`,
    };
  return {
    command: `node ${shellWord(executable)}`,
    caveat: `The hook runs ${executable}, so it works on this machine only. Before you share it, point it at a copy that others have.`,
  };
}
