import type { ReportFormat } from '../output/report/index.js';
import { EXIT, exitCode } from '../process/exit.js';
import { checkMaxScore, parseLimit } from '../process/limits.js';
import { courseName } from '../project/course-name.js';
import { openWorkspace } from '../project/workspace.js';
import { QuizLintError } from '../util/errors.js';
import { plural } from '../util/phrase.js';
import {
  COLOR_FLAGS,
  type Command,
  CONFIG_FLAGS,
  OUTPUT_FILE_FLAG,
  valueFlag,
  workspaceOptions,
} from './flags.js';
import { print, printFailures, writeResult } from './terminal.js';

const FORMATS: readonly ReportFormat[] = ['pretty', 'json', 'markdown', 'html'];

export const report: Command = {
  name: 'report',
  operands: '[paths..]',
  summary: 'Show how well a learner who knows nothing would score',
  flags: {
    format: valueFlag('Output format', { choices: FORMATS, defaultDescription: 'pretty' }),
    ...OUTPUT_FILE_FLAG,
    'max-score': valueFlag('Fail where a strategy clearly beats this share, from 0 to 1'),
    ...CONFIG_FLAGS,
    ...COLOR_FLAGS,
  },
  examples: [
    ['quiz-lint report --format html --output-file report.html', 'Write a page to share'],
    ['quiz-lint report --max-score 0.4', 'Fail where guessing scores over 40%'],
  ],
  async run(paths, flags, io) {
    const maxScore = parseLimit('max-score', '--max-score', flags.text('max-score'));
    const { reportOn } = await import('../project/report.js');
    const { formatReport } = await import('../output/report/index.js');
    const workspace = await openWorkspace({ ...workspaceOptions(paths, flags, io), baseline: false });
    const { report, quizzes, skipped, failures } = reportOn(workspace);
    printFailures(io, failures);
    if (quizzes.length === 0 && failures.length > 0) return EXIT.incomplete;
    if (quizzes.length === 0)
      throw new QuizLintError(
        'there is no question that a learner can answer, so nothing to score; "quiz-lint" shows the faults',
      );

    if (quizzes.every(({ quiz }) => quiz.answerable.length === 0))
      throw new QuizLintError(
        'every question has several answers, and the report scores only those with one',
      );

    const format = (flags.text('format') ?? 'pretty') as ReportFormat;
    const course = courseName(workspace, paths.length > 0);
    writeResult(flags, io, workspace, (style) => [
      formatReport(format, { report, quizzes, course, ...style }),
    ]);
    if (skipped.length > 0)
      print(
        io.stderr,
        `Not scored: ${plural(skipped.length, 'file')} with no question that can be answered, such as ${skipped[0]}. "quiz-lint" shows the faults.`,
      );
    const exceededLimits = await checkMaxScore(report, '--max-score', maxScore);
    for (const message of exceededLimits) print(io.stderr, message);
    return exitCode(failures, exceededLimits.length);
  },
};
