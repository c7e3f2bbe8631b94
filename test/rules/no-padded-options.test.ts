import { describe, expect, test } from 'vitest';
import rule from '../../rules/no-padded-options.js';
import { buildQuiz } from '../../src/model/build-quiz.js';

function messages(questions) {
  const quiz = buildQuiz(questions, { path: 'quiz.json' });
  if (!quiz || rule.collect) throw new Error('cannot run the rule');
  return [...rule.check({ quiz, options: {} })].map(({ message }) => message);
}

const PARTS = ['cache', 'queue', 'proxy', 'linker', 'router', 'parser'];

/** Six questions with the answer first. `change` gets each option's text, its question's index and its own. */
const lesson = (change, stem = (part) => `What does a ${part} do?`) =>
  PARTS.map((part, index) => ({
    question: stem(part),
    options: ['Keeps', 'Signs', 'Counts', 'Sorts'].map((verb, slot) =>
      change(`${verb} ${part}${'wxyz'[slot]}`, index, slot),
    ),
    correct: 0,
  }));

describe('stock phrases', () => {
  test.each([
    [' in most typical cases', 'in most typical cases'],
    [' in practice', 'in practice'],
    [', generally', 'generally'],
    [' in den meisten Fällen', 'in den meisten fällen'],
    [' в большинстве случаев', 'в большинстве случаев'],
    ['，在大多数情况下', '在大多数情况下'],
    ['（ほとんどの場合）', 'ほとんどの場合'],
    [' 대부분의 경우에', '대부분의 경우에'],
  ])('%s is found in every distractor, in one, and in the answers', (tail, shown) => {
    const padding = (isPadded) => messages(lesson((text, _, slot) => (isPadded(slot) ? text + tail : text)));
    const inDistractors = [`"${shown}" marks a distractor in 6 of 6 questions`];
    expect(padding((slot) => slot > 0)).toEqual(inDistractors);
    expect(padding((slot) => slot === 2)).toEqual(inDistractors);
    expect(padding((slot) => slot === 0)).toEqual([`"${shown}" marks the answer in 6 of 6 questions`]);
    expect(padding(() => true)).toEqual([]);
  });

  test('a few phrases may take turns', () => {
    const tails = [' in most typical cases', ' as a general rule', ' under normal conditions'];
    const [message] = messages(lesson((text, index, slot) => (slot === 1 ? text + tails[index % 3] : text)));
    expect(message).toMatch(/^".*", ".*" and ".*" mark a distractor in 6 of 6/);
  });

  test('an empty reason counts from two questions on', () => {
    const reasons = (count) =>
      messages(
        lesson((text, index, slot) => (slot === 1 && index < count ? `Required by ISO ${index}` : text)),
      );
    expect(reasons(1)).toEqual([]);
    expect(reasons(2)).toEqual(['"required by" marks a distractor in 2 of 6 questions']);
  });

  test("the subject's terms, code and a recurring option pass", () => {
    const adding = (tail) => (text, _, slot) => (slot === 1 ? text + tail : text);
    const stem = (part) => `What does a ${part} do for the central nervous system?`;
    expect(messages(lesson(adding(' of the central nervous system'), stem))).toEqual([]);
    expect(messages(lesson(adding(' `git push origin main`')))).toEqual([]);
    expect(messages(lesson((text, _, slot) => (slot === 3 ? 'None of the above' : text)))).toEqual([]);
  });
});

describe('filler', () => {
  const findings = (option, question = 'What does a cache do?') =>
    messages([{ question, options: ['Keeps replies', option], correct: 0 }]);

  test.each([
    'Signs replies xxxxxxxx',
    'Signs repliesssssss',
    'Signs replies..........',
    'Signs replies . . . . . . . .',
    'Signs replies ----------',
    'Signs replies blah blah blah',
    'Signs replies and so on and so on and so on',
    'Signs replies in most typical cases in most typical cases',
    'Signs replies asdfghjkl',
    'Signs replies sdkfjhsdkf',
    'Signs replies xkcjvbnrtwqp',
    'Signs replies lorem ipsum dolor sit amet',
    'Signs          replies',
    `Signs replies${'\u00A0'.repeat(8)}`,
    `Signs replies${'\u200B'.repeat(8)}`,
    `Signs replies${'\u2800'.repeat(8)}`,
    '签署回复啊啊啊啊啊啊',
    '签署回复填充填充填充',
    '签署回复。。。。。。。。',
  ])('%j is padded', (option) => {
    expect(findings(option)).toEqual([expect.stringContaining('the option is padded with')]);
  });

  test.each([
    'About 1000000000 replies',
    'The tail AAAAAAA',
    'True, true, true, false',
    '0 0 0 0 1',
    'It signs ________ replies',
    'It prints "ha ha ha ha"',
    'Run `echo ..........`',
    'if ready:\n        sign()',
    'A qwerty layout',
    'Der Angstschweiß des Schwarzschild',
    'Calls strncpy on strengths',
    '签署回复……',
    '高高兴兴地研究研究',
  ])('%j is not', (option) => {
    expect(findings(option)).toEqual([]);
  });

  test('passes where the question is about it', () => {
    expect(findings('Matches baaaaaa', 'Which text does the regex ba+ match?')).toEqual([]);
    expect(findings('Says moo moo moo', 'What does a loop of three say, if the word is moo?')).toEqual([]);
  });
});
