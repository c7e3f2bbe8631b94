import { describe, expect, it } from 'vitest';
import { lintText } from '../../src/index.js';
import { QUESTION_KEYS, QUIZ_KEYS } from '../../src/model/format.js';
import { question } from '../support/quizzes.js';

const lint = (data: unknown, presets: 'strict'[] = []) =>
  lintText(JSON.stringify(data), { presets }).diagnostics;
const STAGES = ['pre', 'check', 'check', 'check', 'post', 'post'];
const lesson = (changes: object, top: object = { title: 'Flags' }) => ({
  lesson: 'flags',
  ...top,
  questions: STAGES.map((stage, index) => question(index, { stage, ...(index === 1 ? changes : {}) })),
});

describe('one fault under strict', () => {
  it.each([
    ['no-duplicate-options', lesson({ options: ['Amber', 'Green', 'Black', 'Black'] })],
    ['no-similar-options', lesson({ options: ['Amber', 'Green', 'Black', 'black'] })],
    ['no-empty-explanation', lesson({ explanation: ' \u200B ' })],
    ['no-placeholder-text', lesson({ explanation: 'TODO' })],
    ['no-stray-characters', lesson({ explanation: 'VoilÃ\u00A0' })],
    ['one-pre-stage', lesson({ stage: 'pre' })],
    ['option-count', lesson({ options: [] })],
    ['correct-index-in-range', lesson({ correct: 4 })],
    ['schema', lesson({ stage: 'Check' })],
    ['no-unknown-keys', lesson({}, { titel: 'Flags' })],
  ])('is reported by %s alone', (rule, data) => {
    expect(lint(data, ['strict']).map((found) => found.rule)).toEqual([rule]);
  });
});

describe('option-length-balance', () => {
  const withLengths = (lengths: number[]) =>
    lint([question(0, { options: lengths.map((length, index) => 'xyz'[index].repeat(length)) })]);

  it.each([
    [[80, 20, 20], 0, 1],
    [[200, 100, 100], 0, 1],
    [[10, 90, 95], 0, 1],
    [[20, 20, 150], 2, 0],
  ])('gives lengths at the very edge of passing for %j', (lengths, faulty, other) => {
    const [{ help, message }] = withLengths(lengths);
    const advice = [...help.matchAll(/to (\d+) or (less|more)/g)];
    expect(advice).toHaveLength(2);
    advice.forEach(([, limit, direction], place) => {
      const stillFails = (length: number) =>
        withLengths(lengths.with(place === 0 ? faulty : other, length)).some(
          (found) => found.message.slice(0, 12) === message.slice(0, 12),
        );
      expect(stillFails(Number(limit))).toBe(false);
      expect(stillFails(Number(limit) + (direction === 'less' ? 1 : -1))).toBe(true);
    });
  });
});

describe('no-unknown-keys', () => {
  it.each([...QUESTION_KEYS.known].filter((key) => key !== 'id'))(
    'knows that %s belongs in a question',
    (key) => {
      expect(lint({ questions: [question(0)], [key]: 1 })[0].help).toContain('into a question');
    },
  );

  it.each([...QUIZ_KEYS.known])('knows that %s belongs at the top', (key) => {
    expect(lint([question(0, { [key]: 1 })])[0].help).toContain('to the top');
  });
});

it('keeps findings and related places few for thousands of copies', () => {
  const copies = Array.from({ length: 5_000 }, () => question(0, { id: 1, options: ['Amber', 'Green'] }));
  const diagnostics = lint([...copies, question(1, { options: new Array(5_000).fill('Amber') })]);
  expect(diagnostics.map(({ rule }) => rule).sort()).toEqual([
    'answer-position-balance',
    'no-duplicate-ids',
    'no-duplicate-options',
    'no-duplicate-questions',
    'one-pre-stage',
    'option-count',
  ]);
  expect(Math.max(...diagnostics.map(({ related }) => related.length))).toBe(3);
});
