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

  it.each([[[80, 20, 20]], [[200, 100, 100]], [[10, 90, 95]], [[20, 20, 150]]])(
    'gives a range whose very ends pass for %j',
    (lengths) => {
      const [low, high] = /(\d+) to (\d+) characters/.exec(withLengths(lengths)[0].help).slice(1).map(Number);
      expect(withLengths([high, low, low])).toEqual([]);
      expect(withLengths([low, high, high])).toEqual([]);
      expect(withLengths([high + 1, low, low])).toHaveLength(1);
    },
  );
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
