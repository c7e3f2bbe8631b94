import { dirname, join } from 'node:path';
import type { PresetName } from '../model/rule.js';
import { CONFIG_NAME, nearestConfig } from '../project/config/config.js';
import { realPath, relativePath, repositoryTop } from '../project/files/paths.js';
import { openWorkspace, type Workspace } from '../project/workspace.js';
import { QuizLintError } from '../util/errors.js';
import { quote } from '../util/phrase.js';
import {
  findDependency,
  type HookCommand,
  hookCommandFor,
  packageFolder,
  RUN_DEPENDENCY,
} from './installation.js';
import { type Origin, originOfPackage, parseOrigin } from './origin.js';

export interface InitOptions {
  readonly cwd: string;
  readonly presets: readonly PresetName[];
  /** Globs of the quizzes to find a mapping for. */
  readonly files: readonly string[];
  /** `URL#REF`, in place of the origin that this copy knows. */
  readonly from?: string;
  /** The PATH. */
  readonly searchPath: string;
  readonly hook: boolean;
  readonly workflow: boolean;
}

/** What `init` finds out before it writes anything. */
export interface Context {
  /** The config's folder. */
  readonly root: string;
  readonly configFile: string;
  /** The top of the git repository, or else the root. */
  readonly top: string;
  readonly workspace: Workspace;
  /** The folder of quiz-lint in the repository's own node_modules. */
  readonly dependency?: string;
  readonly origin?: Origin;
  readonly isOriginGiven: boolean;
  readonly hookCommand: HookCommand;
  /** What the user types to run quiz-lint. */
  readonly command: string;
}

function parseFromFlag(from: string, cwd: string): Origin {
  const origin = parseOrigin(from, cwd);
  if (origin) return origin;
  throw new QuizLintError(
    `--from takes a git repository and a tag or commit, not ${quote(from.replace(/\/\/.*@/, '//'), 120)}\nWrite it as https://github.com/OWNER/quiz-lint#REF, or as the path of a clone and #REF.`,
  );
}

/** Throws if a flag, the config or the baseline is invalid. */
export async function loadContext({ presets, from, searchPath, ...given }: InitOptions): Promise<Context> {
  const cwd = realPath(given.cwd);
  const origin = from === undefined ? originOfPackage(packageFolder()) : parseFromFlag(from, cwd);
  const configFile = nearestConfig(cwd) ?? join(cwd, CONFIG_NAME);
  const root = dirname(configFile);
  const top = repositoryTop(root) ?? root;
  const dependency = findDependency(root, top);
  const hookCommand = hookCommandFor({ top, dependency, origin, searchPath });
  // A new config gets `latest`, so what init says of the findings must count its rules.
  const workspace = await openWorkspace({
    cwd,
    presets: nearestConfig(cwd) ? presets : ['latest', ...presets],
  });
  const known = new Map<string, boolean>();
  const inner = workspace.config.file
    ? undefined
    : workspace.selected.map(({ absolute }) => nearestConfig(dirname(absolute), known)).find(Boolean);
  if (inner)
    throw new QuizLintError(
      `${relativePath(cwd, inner)} already exists, and a config here would hide it and its baseline\nRun init in that folder.`,
    );
  const command = dependency ? RUN_DEPENDENCY : hookCommand.command;
  return {
    root,
    configFile,
    top,
    workspace,
    dependency,
    origin,
    isOriginGiven: !!from,
    hookCommand,
    command,
  };
}
