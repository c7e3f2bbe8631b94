import { describe, expect, it } from 'vitest';
import { sampleLesson, USUAL_STAGES } from '../../rules/shared/examples.js';
import { slotPattern } from '../../src/guess/slot-patterns.js';
import { seeded } from '../guess/generate.js';
import { textOfLength } from '../guess/rewrite.js';
import { sourceOf } from '../guess/sources.js';
import { tempProject } from '../support/project.js';

const RULE = 'no-predictable-quiz';
const CYCLE = sampleLesson(USUAL_STAGES, [0, 1, 2, 3, 0, 1]);
const answersOf = (letters) =>
  [...letters].map((letter) => ({ slot: 'ABCD'.indexOf(letter), optionCount: 4 }));

/** Six questions with options of these lengths, the answer's first. */
function withLengths(answer, ...others) {
  const draw = seeded(1);
  return sampleLesson(USUAL_STAGES).map((question) => ({
    ...question,
    options: others.toSpliced(question.correct, 0, answer).map((length) => textOfLength(length, draw)),
  }));
}
const found = async (project, ...flags) =>
  (await project.lint('--preset', 'latest', ...flags)).diagnostics.map(
    ({ rule, severity }) => `${severity} ${rule}`,
  );

describe(RULE, () => {
  it.each([
    ['ABCDAB', 'next-slot'],
    ['CBADCB', 'previous-slot'],
    ['ACACACA', 'repeat-after-2'],
    ['BDACBDACB', 'repeat-after-4'],
    ['AAAABBBBCCCCDDDD', 'same-slot'],
    ['ABCDAC', undefined],
    ['DDCADA', undefined],
  ])('reads %s as %s', (letters, id) => {
    expect(slotPattern(answersOf(letters), 0.01)?.id).toBe(id);
  });

  it.each([5, 6, 10, 40])('blames under 2%% of fair quizzes of %i questions', (size) => {
    const draw = seeded(size);
    const quizzes = Array.from({ length: 4000 / size }, () =>
      Array.from({ length: size }, () => ({
        question: textOfLength(40, draw),
        options: [0, 1, 2, 3].map(() => textOfLength(20 + draw(20), draw) + ['', '', '.', ', x'][draw(4)]),
        correct: draw(4),
      })),
    );
    const blamed = quizzes.filter((quiz) =>
      sourceOf('quiz.json', quiz).findings.some(({ rule }) => rule === RULE),
    );
    expect(blamed.length / quizzes.length).toBeLessThanOrEqual(0.02);
  });

  it('warns of a cycle, unless the project sets a level', async () => {
    const project = tempProject({ 'quiz.json': CYCLE });
    expect(await found(project)).toEqual([`warning ${RULE}`]);
    expect(await found(project, '--rule', `${RULE}=error`)).toEqual([`error ${RULE}`]);
    expect(await found(project, '--preset', 'strict')).toContain(`error ${RULE}`);
  });

  it.each([
    ['error no-guessable-quiz', withLengths(25, 20, 19, 18), 'error'],
    ['warning answer-position-balance', sampleLesson(USUAL_STAGES, [1, 1, 1, 1, 1, 1]), 'warning'],
  ])('does not repeat the %s, but stands in where that rule is off', async (other, quiz, severity) => {
    const project = tempProject({ 'quiz.json': quiz });
    expect(await found(project)).toEqual([other]);
    expect(await found(project, '--rule', `${other.split(' ')[1]}=off`)).toEqual([`${severity} ${RULE}`]);
  });

  it('is new in a baseline when the give-away moves to another strategy', async () => {
    const project = tempProject({ 'quiz.json': withLengths(25, 27, 19, 18) });
    await project.run('baseline', '--preset', 'latest');
    expect(await found(project.write({ 'quiz.json': withLengths(25, 28, 20, 18) }))).toEqual([]);
    expect(await found(project.write({ 'quiz.json': withLengths(25, 27, 26, 18) }))).toEqual([
      `error ${RULE}`,
    ]);
  });

  it('is mended by shuffle without --force, with any seed, and a second run changes nothing', async () => {
    for (let seed = 0; seed < 10; seed++) {
      const project = tempProject({ 'quiz.json': CYCLE });
      await project.run('shuffle', '--seed', String(seed));
      const shuffled = project.read('quiz.json');
      expect(await found(project)).toEqual([]);
      await project.run('shuffle', '--seed', String(seed));
      expect(project.read('quiz.json')).toBe(shuffled);
    }
  });

  it('sees no cycle in the answers of several files', async () => {
    const pair = (index) => sampleLesson(['pre', 'check'], index % 2 ? [2, 3] : [0, 1]);
    const project = tempProject(
      Object.fromEntries([0, 1, 2, 3].map((index) => [`${index}/quiz.json`, pair(index)])),
    );
    await project.run('shuffle');
    for (const index of [0, 1, 2, 3]) expect(project.readJson(`${index}/quiz.json`)).toEqual(pair(index));
  });
});
