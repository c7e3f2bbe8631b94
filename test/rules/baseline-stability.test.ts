import { describe, expect, it } from 'vitest';
import { tempProject } from '../support/project.js';
import { longAnswer, question } from '../support/quizzes.js';

const staged = (stages: string) => stages.split(' ').map((stage, index) => question(index, { stage }));
const withLongAnswers = (long: number, count: number) =>
  Array.from({ length: count }, (_, index) => question(index, index < long ? longAnswer : {}));
const withOptions = (options: string[], correct: number) => [question(0, { options, correct })];
const sameId = [question(0, { id: 1 }), question(1, { id: 1 })];
const asked = [question(0), question(0, { options: ['Amber', 'Pink'] })];

/** Whether the rule has anything to say about `after`, once a baseline accepts `before`. */
async function isNew(rule: string, before: object[], after: object[]): Promise<boolean> {
  const project = tempProject({
    'quiz.json': before,
    'quiz-lint.config.json': { rules: { [rule]: 'error' } },
  });
  const reports = async (...flags: string[]) =>
    (await project.lint(...flags)).diagnostics.some((found) => found.rule === rule);
  expect(await reports()).toBe(true);
  await project.run('baseline');
  project.write({ 'quiz.json': after });
  expect(await reports('--no-baseline')).toBe(true);
  return reports();
}

describe('a baselined finding', () => {
  it.each([
    ['one-pre-stage', staged('pre pre pre'), staged('pre pre pre').reverse()],
    ['one-pre-stage', staged('pre pre pre'), staged('check pre pre')],
    ['no-guessable-quiz', withLongAnswers(6, 6), withLongAnswers(5, 6).reverse()],
    ['stage-order', staged('post pre check'), staged('post pre post')],
    ['stage-mix', staged('pre post post post'), staged('pre check post post')],
    ['no-duplicate-ids', sameId, sameId.toReversed()],
    ['no-duplicate-questions', asked, asked.toReversed()],
    ['no-similar-options', withOptions(['Red', 'Tan', 'tan'], 0), withOptions(['tan', 'Tan', 'Red'], 2)],
  ])('of %s stays accepted when the file is reordered or improved', async (rule, before, after) => {
    expect(await isNew(rule, before, after)).toBe(false);
  });

  it.each([
    ['one-pre-stage', staged('pre pre check'), staged('pre pre pre')],
    ['no-guessable-quiz', withLongAnswers(5, 6), withLongAnswers(6, 6)],
    ['stage-order', staged('post pre post'), staged('post pre check')],
    ['stage-mix', staged('pre post post post'), staged('pre post post post post')],
    ['no-duplicate-ids', sameId, [...sameId, question(2, { id: 1 })]],
  ])('of %s comes back when another question joins it', async (rule, before, after) => {
    expect(await isNew(rule, before, after)).toBe(true);
  });
});
