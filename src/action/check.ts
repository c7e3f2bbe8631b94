import { readdirSync } from 'node:fs';
import { formatInput } from '../cli/format-input.js';
import type { LintResult } from '../core/diagnostic.js';
import { exceedsMaxScore, type Report } from '../guess/report.js';
import type { JobOutcome } from '../output/job-outcome.js';
import { percent, reportHeadline } from '../output/report/wording.js';
import { QuizLintError } from '../project/errors.js';
import type { ProjectFile } from '../project/files.js';
import { lintWorkspace } from '../project/lint.js';
import { realPath, relativePath } from '../project/paths.js';
import { reportOn } from '../project/report.js';
import { EntryUsage } from '../project/stale.js';
import { openWorkspace, type Workspace } from '../project/workspace.js';
import { plural } from '../text/phrase.js';
import type { Changes } from './changes.js';
import { isPrivilegedFork, type WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';

const LOG_STYLE = { color: false, columns: 120 };

/** As with `--since`, a translation changes with its source. */
function changedFiles({ files }: Workspace, { paths }: Changes): Set<ProjectFile> {
  const isEdited = (file?: ProjectFile): boolean =>
    Boolean(file && (paths?.has(file.real) || paths?.has(file.absolute)));
  return new Set(
    files.all.filter(
      (file) => isEdited(file) || isEdited(file.translation && files.get(file.translation.source)),
    ),
  );
}

/** A change can silence its own findings through these files, so a reviewer should know. */
function settingsNotes({ cwd, config, baselinePath }: Workspace, { paths }: Changes): string[] {
  return [config.file, baselinePath].flatMap((path) =>
    path && paths?.has(realPath(path))
      ? [`This change edits ${relativePath(cwd, path)}, which decides what is reported.`]
      : [],
  );
}

function warningsBreach({ summary }: LintResult, limit = Infinity): string[] {
  return summary.warnings > limit
    ? [`${plural(summary.warnings, 'warning')}, but max-warnings is ${limit}.`]
    : [];
}

function scoreBreach(report?: Report, limit?: number): string[] {
  const over = report && limit !== undefined && exceedsMaxScore(report, limit);
  if (!over) return [];
  const language = over.language ? ` in ${over.language}` : '';
  return [
    `The strategy "${over.strategy}" scores ${percent(over.score)}${language} (at least ${percent(over.low)}), but max-score is ${percent(limit)}. "quiz-lint report" shows what to rewrite first.`,
  ];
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
  const changed = changedFiles(workspace, changes);
  const notes = settingsNotes(workspace, changes);
  if (!trustPlugins && workspace.config.file)
    notes.push(
      `No plugin of the config was run: on ${event.name}, a fork's code would get this job's secrets.`,
    );

  const all = workspace.selected;
  const isNarrowed = inputs.changedOnly && changes.paths !== undefined;
  const selected = isNarrowed ? all.filter((file) => changed.has(file)) : all;
  // The changed files alone are too few to score.
  const report = selected.length > 0 ? reportOn(workspace).report : undefined;
  if (isNarrowed) Object.assign(workspace, { selected, folders: [] });
  else if (inputs.changedOnly) notes.push(`Linted everything in spite of changed-only: ${changes.obstacle}.`);

  const usage = new EntryUsage(workspace);
  const result = lintWorkspace(workspace, selected, { onJudged: usage.record });
  const stale = usage.staleEntries(result.failures).length;
  if (stale > 0)
    notes.push(
      `${plural(stale, 'baseline entry is', 'baseline entries are')} stale: "quiz-lint baseline --prune" drops what is no longer found.`,
    );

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
