import { dirname, join } from 'node:path';
import type { PresetName } from '../../core/rule.js';
import { quote } from '../../text/phrase.js';
import { CONFIG_NAME, nearestConfig } from '../config.js';
import { QuizLintError } from '../errors.js';
import { realPath, relativePath, repositoryTop } from '../paths.js';
import { openWorkspace, type Workspace } from '../workspace.js';
import { dependencyOf, type Launch, launchOf, ownPackage, RUN_DEPENDENCY } from './installation.js';
import { type Origin, originOfPackage, parseOrigin } from './origin.js';

export interface SiteOptions {
  readonly cwd: string;
  readonly presets: readonly PresetName[];
  /** `URL#REF`, in place of the origin that this copy knows. */
  readonly from?: string;
  /** The PATH. */
  readonly searchPath: string;
}

/** What `init` finds out before it writes anything. */
export interface Site {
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
  readonly launch: Launch;
  /** What the user types to run quiz-lint. */
  readonly command: string;
}

function givenOrigin(from: string, cwd: string): Origin {
  const origin = parseOrigin(from, cwd);
  if (origin) return origin;
  throw new QuizLintError(
    `--from takes a git repository and a tag or commit, not ${quote(from.replace(/\/\/.*@/, '//'), 120)}\nWrite it as https://github.com/OWNER/quiz-lint#REF, or as the path of a clone and #REF.`,
  );
}

/** Throws where a flag, or the config or baseline that is there, is bad. */
export async function survey({ presets, from, searchPath, ...given }: SiteOptions): Promise<Site> {
  const cwd = realPath(given.cwd);
  const origin = from === undefined ? originOfPackage(ownPackage()) : givenOrigin(from, cwd);
  const configFile = nearestConfig(cwd) ?? join(cwd, CONFIG_NAME);
  const root = dirname(configFile);
  const top = repositoryTop(root) ?? root;
  const dependency = dependencyOf(root, top);
  const launch = launchOf({ top, dependency, origin, searchPath });
  const workspace = await openWorkspace({ cwd, presets });
  const known = new Map<string, boolean>();
  const inner = workspace.config.file
    ? undefined
    : workspace.selected.map(({ absolute }) => nearestConfig(dirname(absolute), known)).find(Boolean);
  if (inner)
    throw new QuizLintError(
      `${relativePath(cwd, inner)} is there already, and a config here would hide it and its baseline\nRun init in that folder.`,
    );
  return {
    root,
    configFile,
    top,
    workspace,
    dependency,
    origin,
    isOriginGiven: from !== undefined,
    launch,
    command: dependency ? RUN_DEPENDENCY : launch.command,
  };
}
