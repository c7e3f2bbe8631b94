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
