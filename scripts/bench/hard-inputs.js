const question = (index, changes) => ({
  stage: index === 0 ? 'pre' : 'check',
  question: `Which colour has flag ${index}?`,
  options: ['Amber', 'Green', 'Black', 'White'],
  correct: index % 4,
  explanation: 'The chart shows it.',
  ...changes,
});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const saved = (questions) => JSON.stringify(questions, null, 1);
const filled = (unit, size) => unit.repeat(Math.ceil(size / unit.length));

/** Runs that almost match, for each kind of pattern that reading, the rules and the frames use. */
const NEAR_MATCHES = [
  ...[
    ' ',
    '\t',
    '\n',
    ' \n',
    '.',
    '_',
    '`',
    '"',
    "'",
    '(',
    '\\',
    '#',
    '0',
    '1,',
    '1.',
    'a',
    'A',
    '-',
    '<',
    '{{',
    '$',
  ],
  ...[
    'A and ',
    'A, ',
    'both ',
    'all of the ',
    'option ',
    'the first ',
    '(a) ',
    'not ',
    'which is ',
    'a an ',
    'lorem ',
    'I, II ',
    'only ',
  ],
  ...['以上', 'B 和 ', '选项', '위의 ', 'все ', 'Ã', 'Ã©', '\u200B', '\u200D', '\u0323\u0301', '😀'],
];

/** Inputs below the limits, by name. Each takes a scale from 0 to 1, and gives the exit code, the file's text and any flags. */
export const HARD_INPUTS = {
  '20,000 questions in a file': (scale) => [0, saved(times(20_000 * scale, question))],
  '100,000 options': (scale) => [
    1,
    saved([question(0, { options: times(100_000 * scale, (index) => `A and B ${index}`) })]),
  ],
  'a 5 MB string': (scale) => [
    1,
    saved([question(0, { options: [filled('word ', 5e6 * scale), 'b', 'c'] })]),
  ],
  'minified, 8,000 findings': (scale) => [
    1,
    JSON.stringify(
      times(4_000 * scale, (index) =>
        question(index, { question: `问题 ${index}`, correct: 9, explanation: '' }),
      ),
    ),
  ],
  '10,000 copies of a question': (scale) => [1, saved(times(10_000 * scale, () => question(0)))],
  '15 MB of numbers under a long key': (scale) => [
    0,
    JSON.stringify([question(0, { ['k'.repeat(20_000)]: times(7e6 * scale, () => 0) })]),
  ],
  '8,000 fixes, with --diff': (scale) => [
    1,
    saved(times(8_000 * scale, (index) => question(index, { correct: 'B' }))),
    '--diff',
  ],
  '100,000 unescaped quotes': (scale) => [1, `[{"question": "${filled('a"', 2e5 * scale)}b"}]`],
  'text against each pattern, with strict and item-writing': (scale) => [
    1,
    saved(
      NEAR_MATCHES.map((unit, index) => {
        const text = filled(unit, 15_000 * scale);
        return question(index, {
          question: `x${text}x`,
          options: [`${text}x`, `x${text}`, 'b'],
          correct: 0,
          explanation: `x${text}!`,
        });
      }),
    ),
    '--preset=strict',
    '--preset=item-writing',
  ],
};

/** Inputs past a limit. */
export const REFUSED_INPUTS = {
  'a 200 MB file': () => Buffer.alloc(2e8, ' '),
  '16 MB of "["': () => '['.repeat(16e6),
  '7 MB of faulty questions': () => JSON.stringify(times(500_000, (index) => ({ q: `${index}` }))),
};
