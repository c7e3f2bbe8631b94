import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { question } from '../support/quizzes.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const unexplained = (count) => times(count, (index) => question(index, { explanation: '' }));
const tooMany = {
  rule: 'limit',
  message: expect.stringContaining('over 10,000 findings, so its check was stopped; the first is: '),
};

test.each([
  ['faults of shape', JSON.stringify(times(3000, (index) => ({ q: `${index}` })))],
  ['findings of a rule', JSON.stringify(unexplained(10_001))],
  ['duplicate keys', `{"questions": ${JSON.stringify([question(0)])}${', "title": "a"'.repeat(10_002)}}`],
])('a file with too many %s is stopped at the limit', async (_, text) => {
  const project = tempProject({ 'quiz.json': text });
  const { code, diagnostics } = await project.lint();
  expect(code).toBe(1);
  expect(diagnostics[0]).toMatchObject(tooMany);
  expect(diagnostics).toHaveLength(1);

  await project.run('--unsafe-fixes');
  expect(project.read('quiz.json')).toBe(text);
  expect((await project.run('baseline')).code).toBe(1);
  expect((await project.lint()).diagnostics[0]).toMatchObject(tooMany);
});

test('findings across files count too', async () => {
  const questions = times(10_001, (index) => question(index));
  const { diagnostics } = await tempProject({ 'a/quiz.json': questions, 'b/quiz.json': questions }).lint();
  expect(diagnostics.filter(({ rule }) => rule === 'limit')).toMatchObject([tooMany, tooMany]);
});

test('a file at the limit is reported whole', async () => {
  const { diagnostics } = await tempProject({ 'quiz.json': unexplained(10_000) }).lint();
  expect(diagnostics.map(({ rule }) => rule)).toEqual(Array(10_000).fill('no-empty-explanation'));
});
