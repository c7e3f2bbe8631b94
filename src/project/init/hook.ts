import { basename, join, resolve } from 'node:path';
import { hasQuizName, QUIZ_PATH_REGEX, QUIZ_PATHSPECS } from '../quiz-names.js';
import { relativePath } from '../paths.js';
import { askGit } from './ask-git.js';
import { exists, extendFile, runsQuizLint, settingIn, textOf } from './files.js';
import { shellWord } from './installation.js';
import { nest } from './merge.js';
import { isLocal } from './origin.js';
import { alreadyRuns, type Outcome, withNext } from './outcome.js';
import type { Site } from './site.js';
import { yaml } from './yaml.js';

const STAGED_QUIZZES = `git diff --cached --name-only --diff-filter=d -- ${QUIZ_PATHSPECS}`;
const PRE_COMMIT_FILE = '.pre-commit-config.yaml';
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

/** Where a file's name doesn't tell whether it is in the project, the hook lints the project: these are its arguments. */
function projectArguments({ root, top, configFile, workspace }: Site): string | undefined {
  const goesByName =
    root === top &&
    !workspace.config.files &&
    workspace.files.all.every(({ path }) => hasQuizName(top, path));
  return goesByName ? undefined : `--config ${shellWord(relativePath(top, configFile))}`;
}

/** Whether git's own hook file hands over to this hook manager. */
function isInstalled({ top }: Site, mark: string): boolean {
  const hook = askGit(top, 'rev-parse', '--git-path', 'hooks/pre-commit');
  return hook !== undefined && textOf(resolve(top, hook)).includes(mark);
}

function preCommitRepo(site: Site): { repo: Record<string, unknown>; caveat?: string | false } {
  const { origin, isOriginGiven, dependency, launch } = site;
  const project = projectArguments(site);
  const wholeProject = (command: string): object =>
    project ? { entry: `${command} ${project}`, files: String.raw`\.json$`, pass_filenames: false } : {};
  if (origin && (isOriginGiven || !dependency))
    return {
      repo: {
        repo: origin.repository,
        rev: origin.ref,
        hooks: [{ id: 'quiz-lint', ...wholeProject('quiz-lint') }],
      },
      caveat:
        isLocal(origin) &&
        `The hook comes from ${origin.repository}, so it works on this machine only. Before you share it, change its "repo" to a URL.`,
    };
  const hook = {
    id: 'quiz-lint',
    name: 'quiz-lint',
    entry: launch.command,
    language: 'system',
    files: QUIZ_PATH_REGEX,
    require_serial: true,
    verbose: true,
    ...wholeProject(launch.command),
  };
  return { repo: { repo: 'local', hooks: [hook] }, caveat: launch.caveat };
}

/** Whether the config's own `files` or `exclude`, which apply before any hook's, let no quiz through. */
function filtersOutQuizzes({ top, workspace }: Site, files: unknown = '', exclude: unknown = '^$'): boolean {
  const paths = workspace.files.all.map(({ absolute }) => relativePath(top, absolute));
  // prek's globs, and patterns that only Python reads, are not checked.
  if (typeof files !== 'string' || typeof exclude !== 'string' || paths.length === 0) return false;
  try {
    return !paths.some((quiz) => new RegExp(files).test(quiz) && !new RegExp(exclude).test(quiz));
  } catch {
    return false;
  }
}

function preCommit(site: Site, path: string, table: readonly string[] = []): Outcome {
  const name = basename(path);
  const tool = name === PRE_COMMIT_FILE ? 'pre-commit' : 'prek';
  const setting = (key: string): unknown => settingIn(path, ...table, key);
  const { repo, caveat } = preCommitRepo(site);
  // pre-commit.ci has no node_modules and no network, so a local hook would fail every pull request.
  const skipsCi = tool === 'pre-commit' && repo.repo === 'local';
  const usesCi = setting('ci') !== undefined;
  const settings = nest(table, { repos: [repo], ...(skipsCi && { ci: { skip: ['quiz-lint'] } }) });
  const outcome = runsQuizLint(yaml.stringify([setting('repos')]))
    ? alreadyRuns(path)
    : withNext(
        extendFile(path, settings, `${tool} checks each commit`),
        caveat,
        skipsCi &&
          usesCi &&
          "pre-commit.ci can't run this hook and skips it. Check pull requests with init --workflow.",
      );
  return withNext(
    outcome,
    filtersOutQuizzes(site, setting('files'), setting('exclude')) &&
      `The top-level "files" or "exclude" in ${name} keeps quizzes from every hook. Widen it.`,
    !isInstalled(site, 'prek') &&
      !isInstalled(site, tool === 'prek' ? tool : 'pre-commit.com') &&
      `Turn the hook on, once in each clone: ${tool} install\n("pip install ${tool}" provides that command.)`,
  );
}

function lefthook(site: Site, path: string): Outcome {
  const { command, caveat } = site.launch;
  const project = projectArguments(site);
  const job = project
    ? { glob: '*.json', run: `${command} ${project}` }
    : { files: STAGED_QUIZZES, run: `${command} -- {files}` };
  const settings = { 'pre-commit': { commands: { 'quiz-lint': job } } };
  return withNext(
    runsQuizLint(textOf(path))
      ? alreadyRuns(path)
      : withNext(extendFile(path, settings, 'lefthook checks each commit'), caveat),
    !isInstalled(site, 'lefthook') && 'Turn the hook on, once in each clone: lefthook install',
  );
}

/** A husky hook is a script, in which no place is safe for a new line. */
function husky(site: Site, path: string): Outcome {
  if (runsQuizLint(textOf(path))) return alreadyRuns(path);
  const line = [site.launch.command, projectArguments(site)].filter(Boolean).join(' ');
  return withNext(
    { action: 'skipped', path, note: 'husky runs the hooks here, and its script is yours to edit' },
    `Add this line to .husky/pre-commit, unless lint-staged runs quiz-lint:\n  ${line}`,
    site.launch.caveat,
  );
}

/** Joins the hook manager that the repository has. With none, it is pre-commit, which needs no package.json. */
export function setUpHook(site: Site): Outcome {
  const at = (name: string): string => join(site.top, name);
  // pre-commit itself reads only one name.
  if (exists(at(PRE_COMMIT_FILE)) && isInstalled(site, 'pre-commit.com'))
    return preCommit(site, at(PRE_COMMIT_FILE));
  for (const [name, ...table] of PREK_FILES)
    if (table.length > 0 ? settingIn(at(name), ...table) : exists(at(name)))
      return preCommit(site, at(name), table);
  const lefthookFile = LEFTHOOK_FILES.map(at).find(exists);
  if (lefthookFile) return lefthook(site, lefthookFile);
  if (exists(at('.husky'))) return husky(site, at('.husky/pre-commit'));
  // A personal lefthook-local file needs no main config beside it.
  if (isInstalled(site, 'lefthook')) return lefthook(site, at('lefthook.yml'));
  return preCommit(site, at(PRE_COMMIT_FILE));
}
