import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { relativePath } from '../paths.js';
import { askGit } from './ask-git.js';
import { createFile, runsQuizLint, textOf } from './files.js';
import { npmUrl, shellWord } from './installation.js';
import { isLocal, overHttps } from './origin.js';
import { alreadyRuns, type Outcome, withNext } from './outcome.js';
import type { Site } from './site.js';
import { yaml } from './yaml.js';

const PLACEHOLDER = 'OWNER/quiz-lint@REF';

function workflowsIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (/\.ya?ml$/.test(name) ? join(folder, name) : []));
  } catch {
    return [];
  }
}

/** An action must be on GitHub. From any other host, the runner installs the command line. */
function lintSteps({ origin, root, top }: Site): object[] {
  const inFolder = root === top ? undefined : { 'working-directory': relativePath(top, root) };
  if (!origin || isLocal(origin)) return [{ uses: PLACEHOLDER, with: inFolder }];
  const name = /^\w+:\/\/github\.com\/([^/]+\/[^/]+?)(?:\.git)?$/.exec(overHttps(origin).repository)?.[1];
  if (name) return [{ uses: `${name}@${origin.ref}`, with: inFolder }];
  return [
    { uses: 'actions/setup-node@v5', with: { 'node-version': 22 } },
    { run: `npx --yes ${shellWord(npmUrl(origin))} --format github`, ...inFolder },
  ];
}

/** The main branch, where it can be told and may have an unusual name. */
function trunkOf({ top }: Site): string | undefined {
  const remote = askGit(top, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace('origin/', '');
  if (remote || askGit(top, 'branch', '--list', 'main', 'master')) return remote;
  const current = askGit(top, 'symbolic-ref', '--short', 'HEAD');
  return current === 'main' || current === 'master' ? undefined : current;
}

function workflowText(site: Site): string {
  const trunk = trunkOf(site);
  const steps = [{ uses: 'actions/checkout@v5' }, ...lintSteps(site)];
  return `name: quiz-lint

on:
  pull_request:
  push:
    branches: [${trunk ? JSON.stringify(trunk) : 'main, master'}]

permissions:
  contents: read

${yaml.stringify({ jobs: { 'quiz-lint': { 'runs-on': 'ubuntu-latest', steps } } })}`;
}

export function setUpWorkflow(site: Site): Outcome {
  const folder = join(site.top, '.github/workflows');
  const present = workflowsIn(folder).find((path) => runsQuizLint(textOf(path)));
  const outcome = present
    ? alreadyRuns(present)
    : createFile(join(folder, 'quiz-lint.yml'), workflowText(site), 'GitHub checks each pull request');
  return withNext(
    outcome,
    textOf(outcome.path).includes(PLACEHOLDER) &&
      `Fill in ${PLACEHOLDER} in ${relativePath(site.workspace.cwd, outcome.path)}: the GitHub repository that holds quiz-lint,\nand a tag or commit of it. The workflow can't run until then.`,
  );
}
