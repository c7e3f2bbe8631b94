import { ifReadable } from '../engine/linter.js';
import { buildReport, type Report, type ReportedQuiz } from '../guess/report.js';
import type { Failure } from '../model/diagnostic.js';
import type { Workspace } from './workspace.js';

export interface ProjectReport {
  readonly report: Report;
  readonly quizzes: readonly ReportedQuiz[];
  /** The files with no question that a learner can answer. They are not in the figures. */
  readonly skipped: readonly string[];
  readonly failures: readonly Failure[];
}

export function reportOn(workspace: Workspace): ProjectReport {
  const quizzes: ReportedQuiz[] = [];
  const skipped: string[] = [];
  const failures = [...workspace.failures];
  for (const file of workspace.selected) {
    const parsed = ifReadable(() => workspace.linter.parse(file), failures);
    if (!parsed) continue;
    const { document, quiz } = parsed;
    if (quiz?.answerable.length)
      quizzes.push({ file: file.shown, quiz, rangeOf: (pointer) => document.rangeOf({ pointer }) });
    else skipped.push(file.shown);
  }
  return { report: buildReport(quizzes), quizzes, skipped, failures };
}
