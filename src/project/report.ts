import { presets } from '../../rules/index.js';
import { marginsOf } from '../../rules/shared/targets.js';
import { hasOnlyOtherQuestions } from '../engine/check-file.js';
import { lessonsBehindFindings } from '../engine/course-rules.js';
import { lintFiles } from '../engine/lint.js';
import { ifReadable, Linter } from '../engine/linter.js';
import { withoutExceptedCauses } from '../engine/review.js';
import { optionsIn, type RuleSetting } from '../engine/run-rules.js';
import { buildReport, type Report, type ReportedQuiz } from '../guess/report.js';
import type { Failure } from '../model/diagnostic.js';
import { hasSeveralAnswers } from '../model/question.js';
import { cached } from '../util/cache.js';
import type { Workspace } from './workspace.js';

export interface ProjectReport {
  readonly report: Report;
  readonly quizzes: readonly ReportedQuiz[];
  /** The files with no question that a learner can answer. They are not in the figures. */
  readonly skipped: readonly string[];
  readonly failures: readonly Failure[];
}

const standardIn = cached((settings: readonly RuleSetting[]) =>
  settings.filter(({ rule }) => rule.category === 'guessable' && presets.latest.rules.includes(rule)),
);

/** Runs the `guessable` rules of the preset `latest`, with the project's own settings and no baseline. */
function standardLinter({ linter, config }: Workspace): Linter {
  return new Linter(
    { files: linter.files, read: (file) => linter.read(file) },
    { ...config, ownSchema: undefined, settingsFor: (path) => standardIn(config.latestSettingsFor(path)) },
  );
}

export function reportOn(workspace: Workspace): ProjectReport {
  const linter = standardLinter(workspace);
  const run = lintFiles(linter, workspace.selected);
  const linted = new Map(run.files.map(({ file, diagnostics }) => [file, diagnostics]));
  const behindCourse = lessonsBehindFindings(linter, linter.files.all);
  const quizzes: ReportedQuiz[] = [];
  const skipped: string[] = [];
  const failures = [...workspace.failures, ...run.ruleFailures.values()];
  for (const file of workspace.selected) {
    const parsed = ifReadable(() => workspace.linter.parse(file), failures);
    if (!parsed) continue;
    const { document, quiz } = parsed;
    if (!quiz || (quiz.answerable.length === 0 && !hasSeveralAnswers(quiz))) {
      if (!hasOnlyOtherQuestions(document)) skipped.push(file.shown);
      continue;
    }
    const optionsOf = optionsIn(linter.config.settingsFor(file.path));
    quizzes.push({
      file: file.shown,
      quiz,
      // The faults of the file are no rules, and so have no options.
      findings: [
        ...(linted.get(file) ?? []).map(withoutExceptedCauses).filter(({ rule }) => optionsOf(rule)),
        ...(behindCourse.get(file.path) ?? []).map(({ rule, findingIn }) => ({ rule, ...findingIn(quiz) })),
      ],
      margins: marginsOf(optionsOf),
      rangeOf: (pointer) => document.rangeOf({ pointer }),
      pointerInFile: (pointer) => document.mapped?.pointerInFile(pointer) ?? pointer,
    });
  }
  return { report: buildReport(quizzes), quizzes, skipped, failures };
}
