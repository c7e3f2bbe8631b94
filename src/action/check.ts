import { readdirSync } from 'node:fs';
import { lintWorkspace } from '../engine/lint.js';
import { exceedsMaxScore, type Report } from '../guess/report.js';
import type { LintResult } from '../model/diagnostic.js';
import type { JobOutcome } from '../output/job-outcome.js';
import { overLimit, reportHeadline } from '../output/report/wording.js';
import { lostResultsNote } from '../output/sarif.js';
import { formatInput } from '../process/format-input.js';
import { EntryUsage } from '../project/baseline/stale.js';
import { statOf } from '../project/files/paths.js';
import { unlintedNotes } from '../project/git/change-notes.js';
import { reportOn } from '../project/report.js';
import { openWorkspace, type Workspace } from '../project/workspace.js';
import { QuizLintError } from '../util/errors.js';
import { plural } from '../util/phrase.js';
import type { Changes } from './changes.js';
import { isPrivilegedFork, type WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';

const LOG_STYLE = { color: false, columns: 120 };

/** Scoring costs far more than linting, so for the headline alone it is done only up to this many bytes. */
const MOST_TEXT_FOR_HEADLINE = 8e6;

const isSmall = ({ selected }: Workspace): boolean =>
  selected.reduce((size, { absolute }) => size + (statOf(absolute)?.size ?? 0), 0) <= MOST_TEXT_FOR_HEADLINE;

function warningsBreach({ summary }: LintResult, limit = Infinity): string[] {
  return summary.warnings > limit
    ? [`${plural(summary.warnings, 'warning')}, but max-warnings is ${limit}.`]
    : [];
}

function scoreBreach(report?: Report, limit?: number): string[] {
  if (!report || limit === undefined) return [];
  const over = exceedsMaxScore(report, limit);
  return over
    ? [`${overLimit(over, 'max-score', limit)} "quiz-lint report" shows what to rewrite first.`]
    : [];
}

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
  // The changed files alone are too few to score.
  const isScored = workspace.selected.some((file) => !isNarrowed || changed.has(file));
  const report =
    isScored && (inputs.maxScore !== undefined || isSmall(workspace))
      ? reportOn(workspace).report
      : undefined;
  if (isNarrowed) workspace.narrowTo(changed);
  else if (inputs.changedOnly) notes.push(`Linted everything in spite of changed-only: ${changes.obstacle}.`);

  const usage = new EntryUsage(workspace);
  const result = lintWorkspace(workspace, workspace.selected, { onJudged: usage.record });
  const stale = usage.notice(result.failures);
  if (stale) notes.push(stale);
  const lost = inputs.sarifFile && lostResultsNote(result);
  if (lost) notes.push(lost);

  const changedNames = new Set([...changed].map(({ shown }) => shown));
  return {
    workspace,
    outcome: {
      input: formatInput(workspace, result, LOG_STYLE),
      isChanged: (file) => changedNames.has(file),
      isNarrowed,
      breaches: [...warningsBreach(result, inputs.maxWarnings), ...scoreBreach(report, inputs.maxScore)],
      notes,
      guessability: report && reportHeadline(report),
    },
  };
}
