import { describe, expect, test } from 'vitest';
import { lintText } from '../../src/index.js';
import { question, quiz } from '../support/quizzes.js';

const lint = (data) => lintText(JSON.stringify(data, null, 2)).diagnostics;
const withSecond = (changes) => [question(0), question(1, changes), question(2)];

describe('one diagnostic a fault, and no cascade', () => {
  test.each([
    [null, '', 'the file is null'],
    [[], '', 'no questions'],
    [{ questions: [] }, '/questions', 'no questions'],
    [{ questions: {} }, '/questions', 'must be a list'],
    [{ title: 'x' }, '', '"questions" is missing'],
    [question(0), '', 'one question'],
    [{ items: [question(0)] }, '/items', '"items" looks meant'],
    [{ ...quiz('a'), title: 3 }, '/title', 'must be text'],
    [[question(0), 'text'], '/1', 'not a question'],
    [[question(0, { stage: undefined }), question(1)], '/0', '"stage" is missing'],
    [withSecond({ stage: 'during' }), '/1/stage', 'must be "pre", "check" or "post"'],
    [withSecond({ question: ' \u200B' }), '/1/question', 'blank'],
    [withSecond({ question: undefined, qeustion: 'Why?' }), '/1/qeustion', 'looks meant'],
    [withSecond({ options: 'a, b' }), '/1/options', 'must be a list'],
    [withSecond({ options: ['Amber', { text: 'Green' }] }), '/1/options/1', 'must be text'],
    [withSecond({ options: ['Amber', 'Green', ''] }), '/1/options/2', 'blank'],
    [withSecond({ correct: -1.5 }), '/1/correct', 'number of an option'],
    [withSecond({ correct: [0, 1] }), '/1/correct', 'a list'],
    [withSecond({ explanation: null }), '/1/explanation', 'must be text'],
    [withSecond({ id: 1.5 }), '/1/id', 'text or a whole number'],
  ])('%#: %2$s', (data, pointer, message) => {
    expect(lint(data)).toMatchObject([
      { rule: 'schema', pointer, message: expect.stringContaining(message) },
    ]);
  });

  test('a long list of something else is one fault', () => {
    expect(lint(Array(1001).fill({}))).toMatchObject([
      { pointer: '', message: expect.stringContaining('not a quiz') },
    ]);
  });

  test('a broken question hides nothing in the others', () => {
    expect(lint([question(0), null, question(2, { correct: 9 })]).map(({ rule }) => rule)).toEqual([
      'schema',
      'correct-index-in-range',
    ]);
  });

  test('what editors check through the schema is not reported when its rule is off', () => {
    const text = JSON.stringify([
      question(0, { correct: -1 }),
      question(1, { options: ['Amber', 'Amber'] }),
      question(2, { correct: 4 }),
    ]);
    expect(
      lintText(text, { rules: { 'correct-index-in-range': 'off', 'no-duplicate-options': 'off' } })
        .diagnostics,
    ).toEqual([]);
  });
});

describe('a fix for "correct" never guesses', () => {
  const colours = ['Amber', 'Green', 'Black', 'White'];
  const fixFor = (changes) => lint(withSecond(changes)).find(({ rule }) => rule === 'schema').fix;

  test.each([
    ['C', colours, 2, true],
    ['(d)', colours, 3, true],
    ['Black', colours, 2, true],
    ['B', ['A', 'B', 'AB', 'O'], 1, true],
    ['404', ['200', '404', '500'], 1, true],
    ['black', colours, 2, false],
    ['2', colours, 2, false],
    [true, ['False', 'True'], 1, false],
  ])('%j among %j is %i', (correct, options, index, safe) => {
    expect(fixFor({ correct, options })).toEqual({ description: `write ${index}`, safe });
  });

  test.each([
    ['E', colours],
    ['4', colours],
    [true, colours],
    ['B', ['B', 'A', 'AB', 'O']],
    ['C', ['Go', 'C', 'Rust', 'Zig']],
    ['B', ['B. Amber', 'A. Green', 'C. Black']],
    ['2', ['2', '4', '8', '16']],
    ['4', ['2', '4', '8', '16']],
    ['Amber', ['Amber', 'Amber', 'Black']],
  ])('%j among %j has no fix', (correct, options) => {
    expect(fixFor({ correct, options })).toBeUndefined();
  });

  test('"2" has none where the file may count from 1', () => {
    expect(
      lint([question(0, { correct: '4' }), question(1, { correct: '2' })]).map(({ fix }) => fix),
    ).toEqual([undefined, undefined]);
  });

  test('"answer": 2 is not renamed where 2 is also the text of another option', () => {
    expect(fixFor({ correct: undefined, answer: 2, options: ['1', '2', '3', '4'] })).toBeUndefined();
    expect(fixFor({ correct: undefined, answer: 2 })).toMatchObject({ safe: true });
  });
});
