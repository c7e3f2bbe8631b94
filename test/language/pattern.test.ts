import { expect, test } from 'vitest';
import { Pattern } from '../../src/language/words/pattern.js';
import { buildQuiz } from '../../src/model/build-quiz.js';
import {
  explanationReference,
  moveOptions,
  namesSlotByPosition,
  optionReferences,
} from '../../src/plugin.js';

const pattern = (source) => new Pattern(() => source);

test('a pattern ignores case in itself and in the text, and gives the match as it is written', () => {
  expect(pattern('Option ([A-D])( only)?').all('OPTION b, or option C only')).toEqual([
    { text: 'OPTION b', offset: 0, captures: ['b'] },
    { text: 'option C only', offset: 13, captures: ['C', ' only'] },
  ]);
});

test('no letter in the text moves an offset', () => {
  for (let code = 0; code < 0x2_0000; code++) {
    const letter = String.fromCodePoint(code);
    if (letter === letter.toLowerCase()) continue;
    expect(pattern('#end').first(`${letter}#END`)).toEqual({
      text: '#END',
      offset: letter.length,
      captures: [],
    });
  }
});

test.each([
  [String.raw`^\S$`, 'a', ' '],
  [String.raw`^\D$`, 'a', '1'],
  [String.raw`^\W$`, '-', 'a'],
  [String.raw`\BA`, 'ba', 'a'],
  [String.raw`^\\S$`, '\\s', 'a'],
])('%s keeps its meaning', (source, matching, other) => {
  expect([matching, other].map((text) => pattern(source).test(text))).toEqual([true, false]);
});

test('each search starts at the start', () => {
  const word = pattern('b');
  expect([word.test('aab'), word.test('b'), word.first('b').offset]).toEqual([true, true, 0]);
});

test('the helpers for plugins see a change to the object that they were given', () => {
  const question = { options: ['Red', 'Tan', 'Blue'], explanation: 'It is warm.' };
  const read = () => [
    optionReferences(question).length,
    explanationReference(question) !== undefined,
    namesSlotByPosition(question),
  ];
  expect(read()).toEqual([0, false, false]);
  question.options[2] = 'All of the above';
  question.explanation = 'Option A is right.';
  expect(read()).toEqual([1, true, true]);
});

test('moveOptions sees a change to the question that it was given', () => {
  const data = {
    question: 'Which is warm?',
    options: ['Red', 'Blue'],
    correct: 0,
    explanation: 'Fire has it.',
  };
  const question = { ...buildQuiz([data], { path: 'quiz.json' }).answerable[0] };
  expect(moveOptions(question, [1, 0])).toHaveLength(2);
  question.explanation = { ...question.explanation, value: 'Option A is correct.' };
  expect(moveOptions(question, [1, 0])).toBeUndefined();
});
