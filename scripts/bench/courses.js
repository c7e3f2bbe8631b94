import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function writeFile(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A course as pairs of path and text. */
export function readCourse(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('quiz.json'));
  return paths.sort().map((path) => [path, readFileSync(join(folder, path), 'utf8')]);
}

const questionsOf = (data) => data.questions ?? data;

/** Copies of a course in which no two questions or lessons are the same. */
export function writeCopies(course, copies, folder) {
  for (let copy = 0; copy < copies; copy++) {
    for (const [path, text] of course) {
      const data = JSON.parse(text);
      if (data.lesson) data.lesson += `-${copy}`;
      for (const question of questionsOf(data)) question.question = `Part ${copy}: ${question.question}`;
      writeFile(join(folder, `part-${copy}`, path), JSON.stringify(data, null, 2));
    }
  }
}

/** The course with no finding and as much text: the options are dealt out again, by length. */
export function withoutFindings(course) {
  const quizzes = course.map(([path, text]) => [path, JSON.parse(text)]);
  const all = quizzes.flatMap(([, data]) => questionsOf(data).flatMap(({ options }) => options));
  const usable = all.filter((option) => option.length > 12 && !/above|\b[A-D] and [A-D]\b/.test(option));
  const pool = [
    ...new Map(usable.map((option) => [option.toLowerCase().replace(/\.$/, ''), option])).values(),
  ]
    .sort((a, b) => a.length - b.length)
    .slice(0, -40);
  let dealt = 0;
  return quizzes.map(([path, data]) => {
    questionsOf(data).forEach((question, index) => {
      const start = (dealt++ * 997) % (pool.length - 4);
      question.stage = index === 0 ? 'pre' : 'check';
      question.options = pool.slice(start, start + 4);
      question.correct = index % 4;
      question.explanation = question.explanation.replace(/option \(a\)/, 'that') || 'The lesson shows why.';
    });
    return [path, JSON.stringify(data)];
  });
}
