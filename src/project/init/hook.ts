import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { hasQuizName, QUIZ_PATH_REGEX, QUIZ_PATHSPECS } from '../quiz-names.js';
import { relativePath } from '../paths.js';
import { askGit } from './ask-git.js';
import { exists, extendFile, runsQuizLint, textOf } from './files.js';
import { shellWord } from './installation.js';
import { isLocal } from './origin.js';
import { alreadyRuns, type Outcome, withNext } from './outcome.js';
import type { Site } from './site.js';
import { yamlAddition } from './yaml.js';

const STAGED_QUIZZES = `git diff --cached --name-only --diff-filter=d -- ${QUIZ_PATHSPECS}`;
const LEFTHOOK_FILES = ['lefthook.yml', 'lefthook.yaml', '.lefthook.yml', '.lefthook.yaml'];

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

function preCommitRepo(site: Site): { repo: object; caveat?: string | false } {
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
function filtersOutQuizzes({ top, workspace }: Site, path: string): boolean {
  try {
    const { files = '', exclude = '^$' } = parse(textOf(path), { logLevel: 'error' }) as Record<
      string,
      string
    >;
    const paths = workspace.files.all.map(({ absolute }) => relativePath(top, absolute));
    return (
      paths.length > 0 &&
      !paths.some((quiz) => new RegExp(files).test(quiz) && !new RegExp(exclude).test(quiz))
    );
  } catch {
    // Bad YAML has been reported, and a pattern that only Python reads can't be judged here.
    return false;
  }
}

function preCommit(site: Site, path: string): Outcome {
  const { repo, caveat } = preCommitRepo(site);
  const outcome = runsQuizLint(path)
    ? alreadyRuns(path)
    : withNext(extendFile(path, yamlAddition({ repos: [repo] }, 'pre-commit checks each commit')), caveat);
  return withNext(
    outcome,
    filtersOutQuizzes(site, path) &&
      'The top-level "files" or "exclude" in .pre-commit-config.yaml keeps quizzes from every hook. Widen it.',
    !isInstalled(site, 'pre-commit.com') &&
      'Turn the hook on, once in each clone: pre-commit install\n("pip install pre-commit" provides that command.)',
  );
}

function lefthook(site: Site, path: string): Outcome {
  const { command, caveat } = site.launch;
  const project = projectArguments(site);
  const job = project
    ? { glob: '*.json', run: `${command} ${project}` }
    : { files: STAGED_QUIZZES, run: `${command} -- {files}` };
  const addition = yamlAddition(
    { 'pre-commit': { commands: { 'quiz-lint': job } } },
    'lefthook checks each commit',
  );
  return withNext(
    runsQuizLint(path) ? alreadyRuns(path) : withNext(extendFile(path, addition), caveat),
    !isInstalled(site, 'lefthook') && 'Turn the hook on, once in each clone: lefthook install',
  );
}

/** A husky hook is a script, in which no place is safe for a new line. */
function husky(site: Site, path: string): Outcome {
  if (runsQuizLint(path)) return alreadyRuns(path);
  const line = [site.launch.command, projectArguments(site)].filter(Boolean).join(' ');
  return withNext(
    { action: 'skipped', path, note: 'husky runs the hooks here, and its script is yours to edit' },
    `Add this line to .husky/pre-commit, unless lint-staged runs quiz-lint:\n  ${line}`,
    site.launch.caveat,
  );
}

/** Joins the hook manager that the repository has. With none, it is pre-commit, which needs no package.json. */
export function setUpHook(site: Site): Outcome {
  const preCommitFile = join(site.top, '.pre-commit-config.yaml');
  const lefthookFile = LEFTHOOK_FILES.map((name) => join(site.top, name)).find(exists);
  if (exists(preCommitFile)) return preCommit(site, preCommitFile);
  if (lefthookFile) return lefthook(site, lefthookFile);
  if (exists(join(site.top, '.husky'))) return husky(site, join(site.top, '.husky/pre-commit'));
  return preCommit(site, preCommitFile);
}
