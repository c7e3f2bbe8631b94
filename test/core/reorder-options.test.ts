import { describe, expect, it } from 'vitest';
import { buildQuiz } from '../../src/core/build-quiz.js';
import { type AnswerableQuestion, parallelLists, reorderOptions } from '../../src/core/reorder-options.js';

function questionWith(extra: object): AnswerableQuestion {
  const question = {
    stage: 'pre',
    question: 'Which?',
    options: ['x', 'y', 'z'],
    correct: 1,
    explanation: '',
    ...extra,
  };
  return buildQuiz([question], { path: 'quiz.json' })?.answerable[0] as AnswerableQuestion;
}

const three = ['one', 'two', 'three'];

describe('reorderOptions', () => {
  it('moves the answer and the parallel lists with the options', () => {
    const order = [1, 2, 0];
    expect(reorderOptions(questionWith({ optionsZh: three, tags: three }), order)).toEqual([
      { op: 'reorder', pointer: '/0/options', order },
      { op: 'set', pointer: '/0/correct', value: 0 },
      { op: 'reorder', pointer: '/0/optionsZh', order },
    ]);
  });

  it('leaves `correct` alone where the answer stays', () => {
    expect(reorderOptions(questionWith({}), [2, 1, 0])).toEqual([
      { op: 'reorder', pointer: '/0/options', order: [2, 1, 0] },
    ]);
  });
});

describe('parallelLists', () => {
  it.each([
    ['optionsZh', three, 'parallel'],
    ['options_fr', three, 'parallel'],
    ['zhChoices', three, 'parallel'],
    ['feedback', three, 'parallel'],
    ['option-explanations', [null, 'two', 'three'], 'parallel'],
    ['isCorrect', [false, true, false], 'parallel'],
    ['optionsZh', ['one', 'two'], 'doubtful'],
    ['correctZh', 1, 'doubtful'],
    ['answer_letter', 'B', 'doubtful'],
    ['correctAnswers', [0, 1, 2], 'doubtful'],
    ['optionLabels', ['A', 'B', 'C'], 'doubtful'],
    ['feedback', { A: 'one', B: 'two' }, 'doubtful'],
    ['feedbackB', 'two', 'doubtful'],
    ['i18n', { zh: { options: three } }, 'doubtful'],
    ['translations', [{ lang: 'zh', options: three }], 'doubtful'],
    ['hints', three, 'doubtful'],
    ['hints', ['one'], 'unrelated'],
    ['tags', three, 'unrelated'],
    ['references', three, 'unrelated'],
    ['feedback', 'Well done', 'unrelated'],
    ['questionZh', '哪个？', 'unrelated'],
    ['correct_explanation', 'Because it is', 'unrelated'],
    ['difficulty', 2, 'unrelated'],
    ['meta', { author: 'Ada', year: 2020 }, 'unrelated'],
  ])('takes %s: %j for %s', (key, value, verdict) => {
    const lists = Object.entries(parallelLists(questionWith({ [key]: value })));
    expect(lists.find(([, fields]) => fields.length > 0)?.[0] ?? 'unrelated').toBe(verdict);
  });
});
