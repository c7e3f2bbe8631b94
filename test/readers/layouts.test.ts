import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lintText } from '../../src/index.js';
import { lastKey, valueAt } from '../../src/model/pointer.js';
import { layouts, save, seeded, textAt } from '../support/layouts.js';
import { longAnswer, quiz } from '../support/quizzes.js';

const faulty = quiz(
  'a',
  {
    0: { question: '😀 哪个是对的？', correct: 4, 'ta/g~s': 1 },
    1: { options: ['é', '中文', 'e\u0301', '😀 '], explanation: '' },
    2: { ...longAnswer, stage: 'Post' },
    3: { explanation: undefined, correct: 'B' },
  },
  4,
);
const essence = ({ diagnostics }) =>
  diagnostics
    .map(({ rule, pointer, message, fingerprint }) => [rule, pointer, message, fingerprint].join(' '))
    .sort();

test('however a file is saved, it gives the same findings, at the right places', () => {
  const clean = essence(lintText(JSON.stringify(faulty)));
  expect(clean).toHaveLength(9);
  fc.assert(
    fc.property(layouts, (layout) => {
      const text = save(faulty, layout);
      const result = lintText(text);
      expect(essence(result)).toEqual(clean);
      for (const { rule, pointer, range } of result.diagnostics) {
        expect(JSON.parse(textAt(text, range))).toEqual(
          rule === 'no-unknown-keys' ? lastKey(pointer) : valueAt(faulty, pointer),
        );
      }
    }),
    seeded(100),
  );
});

test('a __proto__ key is a key like any other', () => {
  const text = JSON.stringify(quiz('a')).replace('"stage"', '"__proto__":{"correct":9},"stage"');
  const { diagnostics } = lintText(text);
  expect(diagnostics).toMatchObject([{ rule: 'no-unknown-keys', pointer: '/questions/0/__proto__' }]);
  expect(textAt(text, diagnostics[0].range)).toBe('"__proto__"');
  expect({}.correct).toBeUndefined();
});
