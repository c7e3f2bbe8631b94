import { basename, join, resolve } from 'node:path';
import { relativePath } from '../project/files/paths.js';
import { hasQuizName, QUIZ_PATH_REGEX, QUIZ_PATHSPECS } from '../project/files/quiz-names.js';
import { DEFAULT_EXTENSION } from '../readers/index.js';
import type { Context } from './context.js';
import {
  alreadyRuns,
  exists,
  extendFile,
  type Outcome,
  runsQuizLint,
  settingIn,
  textOf,
  withNextSteps,
} from './files.js';
import { shellQuote } from './installation.js';
import { nest } from './merge.js';
import { isLocal, releaseAdvice } from './origin.js';
import { tryGit } from './try-git.js';
import { yaml } from './yaml.js';

const STAGED_QUIZZES = `git diff --cached --name-only --diff-filter=d -- ${QUIZ_PATHSPECS}`;
const PRE_COMMIT_FILE = '.pre-commit-config.yaml';
const SKIPPED_ON_CI = "pre-commit.ci can't run this hook. To check pull requests, run init --workflow.";
/** In prek's order of precedence, each with the keys of the table that holds the config. */
const PREK_FILES = [
  ['prek.toml'],
  [PRE_COMMIT_FILE],
  ['.pre-commit-config.yml'],
  ['pyproject.toml', 'tool', 'prek'],
  ['Cargo.toml', 'package', 'metadata', 'prek'],
  ['Cargo.toml', 'workspace', 'metadata', 'prek'],
] as const;
/** In lefthook's order of precedence. */
const LEFTHOOK_FILES = ['yml', 'yaml', 'json', 'jsonc', 'toml'].flatMap((extension) =>
  ['lefthook', '.lefthook', '.config/lefthook'].map((name) => `${name}.${extension}`),
);

/** The arguments to lint the whole project, if file names alone don't say which files are quizzes. */
function projectArguments({ root, top, configFile, workspace }: Context): string | undefined {
  const matchesByName =
    root === top &&
    !workspace.config.files &&
    workspace.config.formats.globs.length === 0 &&
    workspace.files.all.every(({ path }) => hasQuizName(top, path));
  return matchesByName ? undefined : `--config ${shellQuote(relativePath(top, configFile))}`;
}

/** Those of the config, the lessons and the mapped files, without the dot. */
const extensionsOf = ({ workspace }: Context): string[] =>
  [...new Set([DEFAULT_EXTENSION, ...workspace.config.formats.extensions])].map((extension) =>
    extension.slice(1),
  );

function filesRegex(context: Context): string {
  const extensions = extensionsOf(context);
  return extensions.length > 1 ? `\\.(${extensions.join('|')})$` : `\\${DEFAULT_EXTENSION}$`;
}

function filesGlob(context: Context): string {
  const extensions = extensionsOf(context);
  return extensions.length > 1 ? `*.{${extensions.join(',')}}` : `*${DEFAULT_EXTENSION}`;
}

/** A hook from before the mappings fires only for the names of lessons. */
function keptHook(context: Context, path: string, pattern: string, settings: string): Outcome {
  const text = textOf(path).replaceAll('\\\\', '\\');
  const isCurrent =
    context.workspace.config.formats.globs.length === 0 ||
    /quiz-lint-project|--only-quizzes/.test(text) ||
    (text.includes(pattern) && text.includes('--config'));
  return withNextSteps(
    alreadyRuns(path),
    !isCurrent &&
      `So that the hook in ${basename(path)} fires for mapped files too, give it:\n${settings.trimEnd().replace(/^/gm, '  ')}`,
  );
}

/** The hook manager that git's pre-commit hook calls, if any. */
function installedManager({ top }: Context): string | undefined {
  const hook = tryGit(top, 'rev-parse', '--git-path', 'hooks/pre-commit');
  return hook && /\b(?:pre-commit(?=\.com)|prek|lefthook)\b/.exec(textOf(resolve(top, hook)))?.[0];
}

function preCommitRepo(context: Context): { repo: Record<string, unknown>; warning?: string | false } {
  const { origin, isOriginGiven, dependency, hookCommand } = context;
  const project = projectArguments(context);
  const wholeProject = (command: string): object =>
    project ? { entry: `${command} ${project}`, files: filesRegex(context), pass_filenames: false } : {};
  if (origin && (isOriginGiven || !dependency))
    return {
      repo: {
        repo: origin.repository,
        rev: origin.ref,
        hooks: [{ id: 'quiz-lint', ...wholeProject('quiz-lint') }],
      },
      warning: isLocal(origin)
        ? `The hook comes from ${origin.repository}, so it works on this machine only. Before you share it, change its "repo" to a URL.`
        : releaseAdvice(origin),
    };
  const hook = {
    id: 'quiz-lint',
    name: 'quiz-lint',
    entry: hookCommand.command,
    language: 'system',
    files: QUIZ_PATH_REGEX,
    require_serial: true,
    verbose: true,
    ...wholeProject(hookCommand.command),
  };
  return { repo: { repo: 'local', hooks: [hook] }, warning: hookCommand.warning };
}

/** Whether the top-level `files` or `exclude`, which apply to every hook, exclude all quizzes. */
function filtersOutQuizzes(
  { top, workspace }: Context,
  files: unknown = '',
  exclude: unknown = '^$',
): boolean {
  const paths = workspace.files.all.map(({ absolute }) => relativePath(top, absolute));
  // prek's globs, and patterns that only Python reads, are not checked.
  if (typeof files !== 'string' || typeof exclude !== 'string' || paths.length === 0) return false;
  try {
    return !paths.some((quiz) => new RegExp(files).test(quiz) && !new RegExp(exclude).test(quiz));
  } catch {
    return false;
  }
}

function preCommit(context: Context, path: string, table: readonly string[] = []): Outcome {
  const name = basename(path);
  const tool = name === PRE_COMMIT_FILE ? 'pre-commit' : 'prek';
  const setting = (key: string): unknown => settingIn(path, ...table, key);
  const { repo, warning } = preCommitRepo(context);
  // pre-commit.ci has no node_modules and no network, so a local hook would fail every pull request.
  const skipsCi = tool === 'pre-commit' && repo.repo === 'local';
  const ciNote = skipsCi && setting('ci') !== undefined && SKIPPED_ON_CI;
  const settings = nest(table, { repos: [repo], ...(skipsCi && { ci: { skip: ['quiz-lint'] } }) });
  const outcome = runsQuizLint(yaml.stringify([setting('repos')]))
    ? keptHook(context, path, filesRegex(context), yaml.stringify(repo.hooks as object))
    : withNextSteps(extendFile(path, settings, `${tool} checks each commit`), warning, ciNote);
  return withNextSteps(
    outcome,
    filtersOutQuizzes(context, setting('files'), setting('exclude')) &&
      `The top-level "files" or "exclude" in ${name} excludes all quizzes. Change it to include them.`,
    ![tool, 'prek'].includes(installedManager(context) ?? '') &&
      `Install the hook, once in each clone: ${tool} install\n("pip install ${tool}" provides that command.)`,
  );
}

function lefthook(context: Context, path: string): Outcome {
  const { command, warning } = context.hookCommand;
  const project = projectArguments(context);
  const job = project
    ? { glob: filesGlob(context), run: `${command} ${project}` }
    : { files: STAGED_QUIZZES, run: `${command} -- {files}` };
  const settings = { 'pre-commit': { commands: { 'quiz-lint': job } } };
  return withNextSteps(
    runsQuizLint(textOf(path))
      ? keptHook(context, path, filesGlob(context), yaml.stringify(job))
      : withNextSteps(extendFile(path, settings, 'lefthook checks each commit'), warning),
    installedManager(context) !== 'lefthook' && 'Install the hook, once in each clone: lefthook install',
  );
}

/** A husky hook is a shell script, which can't be edited safely. */
function husky(context: Context, path: string): Outcome {
  if (runsQuizLint(textOf(path))) return alreadyRuns(path);
  const line = [context.hookCommand.command, projectArguments(context)].filter(Boolean).join(' ');
  return withNextSteps(
    { action: 'skipped', path, note: 'init does not edit husky scripts' },
    `Add this line to .husky/pre-commit, unless lint-staged runs quiz-lint:\n  ${line}`,
    context.hookCommand.warning,
  );
}

/** Uses the repository's hook manager. The default is pre-commit, which needs no package.json. */
export function setUpHook(context: Context): Outcome {
  const at = (name: string): string => join(context.top, name);
  // pre-commit itself reads only one name.
  if (exists(at(PRE_COMMIT_FILE)) && installedManager(context) === 'pre-commit')
    return preCommit(context, at(PRE_COMMIT_FILE));
  for (const [name, ...table] of PREK_FILES)
    if (table.length > 0 ? settingIn(at(name), ...table) : exists(at(name)))
      return preCommit(context, at(name), table);
  const lefthookFile = LEFTHOOK_FILES.map(at).find(exists);
  if (lefthookFile) return lefthook(context, lefthookFile);
  if (exists(at('.husky'))) return husky(context, at('.husky/pre-commit'));
  // A personal lefthook-local file needs no main config beside it.
  if (installedManager(context) === 'lefthook') return lefthook(context, at('lefthook.yml'));
  return preCommit(context, at(PRE_COMMIT_FILE));
}
