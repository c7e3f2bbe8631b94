import { resultOf } from '../engine/lint.js';
import type { LintResult } from '../model/diagnostic.js';
import { lessonPathOf } from '../model/translation.js';
import { type FormatName, FORMATS } from '../output/formats.js';
import { lostResultsNote } from '../output/sarif.js';
import { summarySentence } from '../output/summary.js';
import { exitCode } from '../process/exit.js';
import { formatInput } from '../process/format-input.js';
import type { Io } from '../process/io.js';
import { checkMaxWarnings, parseLimit } from '../process/limits.js';
import { unusedNotes } from '../project/unused.js';
import { openWorkspace, type Workspace, type WorkspaceOptions } from '../project/workspace.js';
import { contentFromBytes } from '../readers/content.js';
import { hasReader } from '../readers/index.js';
import { QuizLintError } from '../util/errors.js';
import {
  COLOR_FLAGS,
  type Command,
  CONFIG_FLAGS,
  type Flags,
  OUTPUT_FILE_FLAG,
  RULE_FLAGS,
  switchFlag,
  valueFlag,
  workspaceOptions,
} from './flags.js';
import { mappingHint } from './mapping-hint.js';
import { outputFile, print, printFailures, progressLine, writeResult, writesToTerminal } from './terminal.js';

const STDIN = '-';
/** More shape faults than this would push the advice about a mapping off the screen. */
const FEW_FINDINGS = 10;

async function optionsFor(
  paths: string[],
  flags: Flags,
  io: Io,
): Promise<{ options: WorkspaceOptions; stdin?: Uint8Array }> {
  const options = {
    ...workspaceOptions(paths, flags, io),
    baseline: !flags.has('no-baseline'),
    since: flags.text('since'),
    onlyQuizzes: flags.has('only-quizzes'),
    cacheFolder: flags.has('no-cache') ? undefined : await io.cacheFolder?.(),
  };
  const name = flags.text('stdin-filename');
  if (name === undefined && !paths.includes(STDIN)) return { options };
  if (paths.some((path) => path !== STDIN) || options.since !== undefined)
    throw new QuizLintError("standard input can't be linted together with paths or --since");
  const stdin = await io.readStdin();
  return {
    stdin,
    options: {
      ...options,
      paths: [],
      unsaved: { path: name ?? '<stdin>', content: contentFromBytes(stdin) },
    },
  };
}

function isOneLesson({ selected }: Workspace): boolean {
  return new Set(selected.map(lessonPathOf)).size === 1;
}

async function run(paths: string[], flags: Flags, io: Io): Promise<number> {
  const maxWarnings = parseLimit('max-warnings', '--max-warnings', flags.text('max-warnings'));
  const { options, stdin } = await optionsFor(paths, flags, io);
  const workspace = await openWorkspace(options);

  const isFixing = flags.has('fix') || flags.has('unsafe-fixes') || flags.has('diff');
  const fixing = isFixing ? (await import('./fix.js')).runFixes(workspace, flags, io, stdin) : undefined;
  const formatName = (flags.text('format') ?? 'pretty') as FormatName;
  const lintRun = workspace.lint(progressLine(io));
  const found = resultOf(workspace.linter, lintRun);
  const result: LintResult = {
    ...found,
    diagnostics: flags.has('quiet')
      ? found.diagnostics.filter(({ severity }) => severity === 'error')
      : found.diagnostics,
    failures: [...found.failures, ...(fixing?.failures ?? [])],
  };

  const hint = stdin ? undefined : await mappingHint(workspace, result);
  const showsOnlyHint =
    hint !== undefined &&
    formatName === 'pretty' &&
    !flags.has('show-all') &&
    !flags.has('diff') &&
    outputFile(flags) === undefined &&
    (result.diagnostics.length > FEW_FINDINGS || workspace.selected.some(({ path }) => !hasReader(path)));
  if (hint) print(showsOnlyHint ? io.stdout : io.stderr, hint);
  if (showsOnlyHint)
    print(io.stdout, `Read as lessons (--show-all lists the findings):\n${summarySentence(result)}`);
  else if (!flags.has('diff')) {
    const format = FORMATS[formatName];
    // When standard input is fixed, the fixed text goes to standard output.
    const output = fixing && stdin ? io.stderr : io.stdout;
    const mayAbridge = writesToTerminal(flags, output) && !flags.has('show-all') && !isOneLesson(workspace);
    writeResult(
      flags,
      io,
      workspace,
      (style) => format(formatInput(workspace, result, { ...style, mayAbridge })),
      output,
    );
  }
  if (fixing) print(io.stderr, fixing.outcome(result));
  const notes = [
    ...(flags.has('quiet') ? [] : [...workspace.notes, ...unusedNotes(workspace, lintRun)]),
    formatName === 'sarif' && lostResultsNote(result),
  ];
  for (const note of notes) if (note) print(io.stderr, note);
  const exceededLimits = checkMaxWarnings(result, '--max-warnings', maxWarnings);
  printFailures(io, result.failures);
  for (const message of exceededLimits) print(io.stderr, message);
  return exitCode(result.failures, result.summary.errors + exceededLimits.length);
}

export const lint: Command = {
  name: '',
  operands: '[paths..]',
  summary: 'Lint quiz files, folders or globs; with none, the project. "-" is standard input.',
  flags: {
    format: valueFlag('Output format', { choices: Object.keys(FORMATS), defaultDescription: 'pretty' }),
    ...OUTPUT_FILE_FLAG,
    fix: switchFlag('Repair what has one right answer'),
    'unsafe-fixes': switchFlag('Also make the repairs that are only likely right'),
    diff: switchFlag('Show the repairs and write nothing'),
    since: valueFlag('Only the files changed since this git ref'),
    'only-quizzes': switchFlag("Skip the named files that are not the project's quizzes"),
    'max-warnings': valueFlag('Fail with more warnings than this'),
    'show-all': switchFlag('On a terminal, show every finding of a long run'),
    quiet: switchFlag('Show errors only'),
    ...CONFIG_FLAGS,
    ...RULE_FLAGS,
    'no-baseline': switchFlag('Report what the baseline accepts too'),
    'no-cache': switchFlag('Check every file again, and store no result'),
    'stdin-filename': valueFlag('Lint standard input as this file'),
    ...COLOR_FLAGS,
  },
  examples: [
    ['quiz-lint', 'Lint the project'],
    ['quiz-lint lessons/03-caching', 'Lint one lesson'],
    ['quiz-lint --since origin/main', 'Lint what this branch changed'],
    ['quiz-lint --unsafe-fixes --diff', 'Preview every repair'],
    ['quiz-lint --rule one-pre-stage=off', 'Turn a rule off for one run'],
  ],
  run,
};
