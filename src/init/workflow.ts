import { globbySync } from 'globby';
import { join } from 'node:path';
import { relativePath } from '../project/files/paths.js';
import { VERSION } from '../version.js';
import type { Context } from './context.js';
import { alreadyRuns, createFile, type Outcome, runsQuizLint, textOf, withNextSteps } from './files.js';
import { npmUrl, shellQuote } from './installation.js';
import { isLocal, preferHttps, releaseAdvice } from './origin.js';
import { tryGit } from './try-git.js';
import { yaml } from './yaml.js';

const FILE = '.github/workflows/quiz-lint.yml';
const PLACEHOLDER = 'OWNER/quiz-lint@REF';

/** An action must be on GitHub. From any other host, the runner installs the command line. */
function lintSteps({ origin, root, top }: Context): object[] {
  const inFolder = root === top ? undefined : { 'working-directory': relativePath(top, root) };
  if (!origin || isLocal(origin)) return [{ uses: PLACEHOLDER, with: inFolder }];
  const name = /^\w+:\/\/github\.com\/([^/]+\/[^/]+?)(?:\.git)?$/.exec(preferHttps(origin).repository)?.[1];
  if (name) return [{ uses: `${name}@${origin.ref}`, with: inFolder }];
  return [
    { uses: 'actions/setup-node@v7', with: { 'node-version': 24 } },
    { run: `npx --yes --allow-git=root ${shellQuote(npmUrl(origin))} --format github`, ...inFolder },
  ];
}

/** The branches whose pushes are checked: the default branch, or else the usual names. */
function pushBranches({ top }: Context): string {
  const remote = tryGit(top, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace('origin/', '');
  if (remote) return JSON.stringify(remote);
  const current = tryGit(top, 'symbolic-ref', '--short', 'HEAD') ?? 'main';
  const isUsual = ['main', 'master'].includes(current) || tryGit(top, 'branch', '--list', 'main', 'master');
  return isUsual ? 'main, master' : JSON.stringify(current);
}

function workflowText(context: Context): string {
  const steps = [{ uses: 'actions/checkout@v7' }, ...lintSteps(context)];
  return `name: quiz-lint

on:
  pull_request:
  push:
    branches: [${pushBranches(context)}]

permissions:
  contents: read

${yaml.stringify({ jobs: { 'quiz-lint': { 'runs-on': 'ubuntu-latest', steps } } })}`;
}

export function setUpWorkflow(context: Context): Outcome {
  const files = globbySync('.github/workflows/*.{yml,yaml}', { cwd: context.top, suppressErrors: true });
  const present = files.map((file) => join(context.top, file)).find((path) => runsQuizLint(textOf(path)));
  const outcome = present
    ? alreadyRuns(present)
    : createFile(join(context.top, FILE), workflowText(context), 'GitHub checks each pull request');
  return withNextSteps(
    outcome,
    !present && context.origin && !isLocal(context.origin) && releaseAdvice(context.origin),
    textOf(outcome.path).includes(PLACEHOLDER) &&
      `Fill in ${PLACEHOLDER} in ${relativePath(context.workspace.cwd, outcome.path)}: the GitHub repository that holds quiz-lint,\nand a release tag such as v${VERSION}. The workflow can't run until then.`,
  );
}
