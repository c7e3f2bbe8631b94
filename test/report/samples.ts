import { buildReport, type ReportedQuiz } from '../../src/guess/report.js';
import { formatReport, type ReportFormat } from '../../src/output/report/index.js';
import { asCourse, generateLessons, HAN, longAnswers } from '../guess/generate.js';
import { sourceOf } from '../guess/sources.js';

export function render(
  format: ReportFormat,
  sources: ReportedQuiz[],
  { color = false, columns = 80, course = 'my-course' } = {},
): string {
  return formatReport(format, { report: buildReport(sources), quizzes: sources, course, color, columns });
}

/** Ten lessons with long answers in `part-0`, ten sound ones in `part-1`, and a Chinese translation. */
export const course = [
  ...asCourse([
    ...generateLessons({ files: 10, plant: longAnswers }),
    ...generateLessons({ seed: 2, files: 10, plant: (words) => words.splice(6) }),
  ]),
  ...asCourse(
    generateLessons({
      files: 10,
      script: HAN,
      plant: (words, isAnswer) => isAnswer && words.splice(2, 1, '通常'),
    }),
    'quiz.zh.json',
  ),
];

export const HOSTILE = '::error ##[error]"></td><script>x()</script>|\u001b[2J\n::stop @team';

/** The hostile text as every folder, file, title, question, option and give-away phrase. */
export const hostileCourse = generateLessons({
  files: 10,
  plant: (words, isAnswer) => isAnswer && words.splice(2, 0, HOSTILE),
}).map((lesson, index) =>
  sourceOf(`${HOSTILE.replaceAll('/', '')}${index % 2}/${HOSTILE.replaceAll('/', '')}${index}.json`, {
    title: HOSTILE,
    questions: lesson.map((draft) => ({ ...draft, question: HOSTILE + draft.question })),
  }),
);
