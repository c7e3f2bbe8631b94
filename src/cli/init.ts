import { resultOf } from '../engine/lint.js';
import type { Outcome } from '../init/files.js';
import { tryGit } from '../init/try-git.js';
import type { PresetName } from '../model/rule.js';
import { acceptableByBaseline, summarySentence } from '../output/summary.js';
import { EXIT } from '../process/exit.js';
import type { Io } from '../process/io.js';
import { relativePath } from '../project/files/paths.js';
import { openWorkspace, type Workspace } from '../project/workspace.js';
import { QuizLintError } from '../util/errors.js';
import { listOf, plural } from '../util/phrase.js';
import { writeBaseline } from './baseline.js';
import { type Command, type Flags, switchFlag, valueFlag } from './flags.js';
import { print } from './terminal.js';

const OPTIONAL_STEPS = { hook: 'each commit', workflow: 'each pull request' };

function table(outcomes: readonly Outcome[], cwd: string): string {
  const names = outcomes.map(({ path }) => relativePath(cwd, path));
  const width = Math.max(...names.map((name) => name.length));
  return outcomes
    .map(({ action, note }, index) => `${action.padEnd(7)}  ${names[index]?.padEnd(width)}  ${note}`)
    .join('\n');
}

/** What a lint run finds now, and what the user should do next. */
function lintStatus(workspace: Workspace, command: string): { state: string; next: string[] } {
  if (workspace.selected.length === 0)
    return {
      state: 'No quiz was found.',
      next: [`Write a quiz.json, or name your quizzes, in any format: ${command} init --files 'GLOB'`],
    };
  const result = resultOf(workspace.linter, workspace.lint());
  const { diagnostics, failures } = result;
  const next = diagnostics.length + failures.length > 0 ? [`See what it finds: ${command}`] : [];
  if (!workspace.baseline && acceptableByBaseline(diagnostics).some(({ severity }) => severity === 'error'))
    next.push(`Accept that for now, so that only new findings fail: ${command} baseline`);
  const incomplete = failures.length > 0 ? ` The check had ${plural(failures.length, 'failure')}.` : '';
  return { state: summarySentence(result) + incomplete, next };
}

function commitAdvice(outcomes: readonly Outcome[], cwd: string): string[] {
  const written = outcomes.filter(({ action }) => action === 'created' || action === 'updated');
  const ignored = written
    .filter(({ path }) => tryGit(cwd, 'check-ignore', '--', path))
    .map(({ path }) => relativePath(cwd, path));
  if (ignored.length === written.length) return [];
  return [
    `Commit these files${ignored.length > 0 ? `, except ${listOf(ignored, 'and')}, which git ignores` : ''}.`,
  ];
}

function printNextSteps(steps: readonly string[], io: Io): void {
  const items = steps.map((step) => `  - ${step.replaceAll('\n', '\n    ')}`);
  if (items.length > 0) print(io.stdout, `\nNext:\n${items.join('\n')}`);
}

async function run(_: string[], flags: Flags, io: Io): Promise<number> {
  const from = flags.text('from');
  if (from !== undefined && !flags.has('hook') && !flags.has('workflow'))
    throw new QuizLintError('--from is for --hook and --workflow; add one of them');
  const { setUp } = await import('../init/set-up.js');
  const { context, outcomes, paragraphs } = await setUp({
    cwd: io.cwd,
    presets: flags.list('preset') as PresetName[],
    files: flags.list('files'),
    from,
    searchPath: io.env.PATH ?? '',
    hook: flags.has('hook'),
    workflow: flags.has('workflow'),
  });
  const { workspace, command } = context;
  if (flags.has('baseline') && workspace.baseline)
    outcomes.push({ action: 'kept', path: workspace.baselinePath, note: 'it already exists' });
  print(io.stdout, `${table(outcomes, workspace.cwd)}\n`);
  for (const paragraph of paragraphs) print(io.stdout, `${paragraph}\n`);

  const steps = outcomes.flatMap(({ next = [] }) => next);
  let code: number = EXIT.passed;
  try {
    if (flags.has('baseline') && !workspace.baseline && workspace.selected.length > 0) {
      code = writeBaseline(await openWorkspace({ cwd: io.cwd }), io);
    } else {
      const { state, next } = lintStatus(workspace, command);
      print(io.stdout, state);
      steps.unshift(...next);
    }
  } finally {
    const isFirstRun = outcomes[0]?.action === 'created';
    for (const [flag, checked] of Object.entries(OPTIONAL_STEPS))
      if (isFirstRun && !flags.has(flag)) steps.push(`Check ${checked}: ${command} init --${flag}`);
    printNextSteps([...steps, ...commitAdvice(outcomes, workspace.cwd)], io);
  }
  if (outcomes.some(({ action }) => action === 'failed'))
    throw new QuizLintError('some files could not be set up; fix that, then run init again');
  return code;
}

export const init: Command = {
  name: 'init',
  summary: 'Write a config, and set up editor, hook and workflow',
  flags: {
    files: valueFlag('Work out how to read the quizzes that this glob matches (repeats)'),
    preset: valueFlag('Add a preset to the config: latest, strict or item-writing (repeats)'),
    baseline: switchFlag("Accept today's findings, unless there is a baseline"),
    hook: switchFlag('Check each commit, with pre-commit, prek or lefthook'),
    workflow: switchFlag('Check each pull request, with GitHub Actions'),
    from: valueFlag('Where hook and workflow get quiz-lint, as URL#REF', {
      defaultDescription: 'where this copy came from',
    }),
  },
  examples: [
    ['quiz-lint init', 'Write the config and the editor setting'],
    ['quiz-lint init --baseline --hook --workflow', 'Stop every new fault in an existing course'],
    ["quiz-lint init --files 'data/*.yml'", 'Set up quizzes of another shape or format'],
    ['quiz-lint init --preset strict', 'Start a course with the strict preset'],
  ],
  run,
};
