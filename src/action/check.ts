import { readdirSync } from 'node:fs';
import { resultOf } from '../engine/lint.js';
import type { JobOutcome } from '../output/job-summary.js';
import { reportHeadline } from '../output/report/verdict.js';
import { lostResultsNote } from '../output/sarif.js';
import { exitCode } from '../process/exit.js';
import { formatInput } from '../process/format-input.js';
import { checkMaxScore, checkMaxWarnings } from '../process/limits.js';
import { statOf } from '../project/files/paths.js';
import { unlintedNotes } from '../project/git/change-notes.js';
import { reportOn } from '../project/report.js';
import { unusedNotes } from '../project/unused.js';
import { openWorkspace, type Workspace } from '../project/workspace.js';
import { sum } from '../util/arithmetic.js';
import { QuizLintError } from '../util/errors.js';
import type { Changes } from './changes.js';
import { compareEvent } from './compare.js';
import { isPrivilegedFork, type WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';

const LOG_STYLE = { color: false, columns: 120 };

/** Scoring is much slower than linting, so a larger project is scored only if `max-score` is set. */
const MAX_BYTES_TO_SCORE = 8e6;

const isSmall = ({ selected }: Workspace): boolean =>
  sum(selected, ({ absolute }) => statOf(absolute)?.size ?? 0) <= MAX_BYTES_TO_SCORE;

/** Lints and scores the project as the inputs ask. */
export async function check(
  inputs: Inputs,
  event: WorkflowEvent,
  changes: Changes,
): Promise<{ workspace: Workspace; outcome: JobOutcome }> {
  const { workingDirectory: cwd, paths, config } = inputs;
  if (readdirSync(cwd).length === 0)
    throw new QuizLintError('the working folder is empty; add actions/checkout before this step');
  const trustPlugins = !isPrivilegedFork(event);
  const workspace = await openWorkspace({ cwd, paths, config, trustPlugins });
  const changed = workspace.files.touchedBy(changes.diff?.paths ?? new Set());
  const notes = [...workspace.notes, ...(changes.diff ? unlintedNotes(changes.diff, workspace) : [])];
  if (!trustPlugins && workspace.config.file)
    notes.push(
      `No plugin of the config was run: on ${event.name}, a fork's code would get this job's secrets.`,
    );

  const isNarrowed = inputs.changedOnly && changes.diff !== undefined;
  // The whole project is scored, if any of it is linted: the changed files alone are too few.
  const isScored = workspace.selected.some((file) => !isNarrowed || changed.has(file));
  const report =
    isScored && (inputs.maxScore !== undefined || isSmall(workspace))
      ? reportOn(workspace).report
      : undefined;
  const compared = compareEvent(workspace, inputs, event, changes, report !== undefined);
  notes.push(...compared.notes);
  if (isNarrowed) workspace.narrowTo(changed);
  else if (inputs.changedOnly)
    notes.push(`Linted everything in spite of changed-only: ${changes.whyNoDiff}.`);

  const run = workspace.lint();
  const result = resultOf(workspace.linter, run);
  notes.push(...unusedNotes(workspace, run));
  const lost = inputs.sarifFile && lostResultsNote(result);
  if (lost) notes.push(lost);

  const overScore = await checkMaxScore(report, 'max-score', inputs.maxScore);
  const exceededLimits = [
    ...checkMaxWarnings(result, 'max-warnings', inputs.maxWarnings),
    ...overScore.map((message) => `${message} "quiz-lint report" shows what to rewrite first.`),
    ...compared.forbidden,
    ...compared.failures.map(({ message }) => message),
  ];
  const changedNames = new Set([...changed].map(({ shown }) => shown));
  return {
    workspace,
    outcome: {
      input: formatInput(workspace, result, LOG_STYLE),
      isChanged: (file) => changedNames.has(file),
      isNarrowed,
      exceededLimits,
      exitCode: exitCode(
        [...result.failures, ...compared.failures],
        result.summary.errors + exceededLimits.length,
      ),
      // The refusal is one of the early notes already.
      notes: notes.filter((note) => !changes.refusal || !note.includes(changes.refusal)),
      comparison: compared.comparison,
      guessability: report && reportHeadline(report),
    },
  };
}
