import { buildReport, type Report, type ReportedQuiz } from '../guess/report.js';
import type { Failure } from '../model/diagnostic.js';
import { unreadable, type Workspace } from './workspace.js';

export interface ProjectReport {
  readonly report: Report;
  readonly sources: readonly ReportedQuiz[];
  /** The files with no question that a learner can answer. They are not in the figures. */
  readonly skipped: readonly string[];
  readonly failures: readonly Failure[];
}

export function reportOn(workspace: Workspace): ProjectReport {
  const sources: ReportedQuiz[] = [];
  const skipped: string[] = [];
  const failures = [...workspace.failures];
  for (const file of workspace.selected) {
    try {
      const { document, quiz } = workspace.parse(file);
      if (quiz?.answerable.length)
        sources.push({ file: file.shown, quiz, rangeOf: (pointer) => document.rangeOf({ pointer }) });
      else skipped.push(file.shown);
    } catch (error) {
      failures.push(unreadable(file, error));
    }
  }
  return { report: buildReport(sources), sources, skipped, failures };
}
