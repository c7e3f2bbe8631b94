import { describe, expect, test } from 'vitest';
import { builtInRules } from '../../rules/index.js';
import { lintText } from '../../src/index.js';
import { orderDependence } from '../../src/language/slots/references.js';

/** Reads "stem || answer | option | option". */
function rulesOn(row, ids, { title = 'Basics', ...extra } = {}) {
  const [question, list = 'Iron | Zinc | Lead'] = row.split(' || ');
  const questions = [
    { stage: 'pre', question, options: list.split(' | '), correct: 0, explanation: 'It is so.', ...extra },
  ];
  const rules = Object.fromEntries(
    builtInRules.map(({ id }) => [id, ids.includes(id) ? 'warning' : 'off'] as const),
  );
  const { diagnostics, failures } = lintText(JSON.stringify({ title, questions }), { rules });
  expect(failures).toEqual([]);
  return [...new Set(diagnostics.map(({ rule }) => rule))];
}

function phrasings(id, { reports, passes }) {
  describe(id, () => {
    test.each<string>(reports)('reports %j', (row) => expect(rulesOn(row, [id])).toEqual([id]));
    test.each<string>(passes)('passes %j', (row) => expect(rulesOn(row, [id])).toEqual([]));
  });
}

phrasings('no-similar-options', {
  reports: [
    'Which city is it? || Paris | paris | Rome',
    'What does `flush()` do? || The cache is cleared | the cache is cleared | Nothing',
    'What happens next? || It calls `flush()` | it calls `flush()` | Nothing',
    'Which handler runs? || onClick() | onClick(). | onPress()',
  ],
  passes: [
    'Which prop takes the handler? || onClick | onclick | click',
    '哪个属性用于点击？ || onClick | onclick | click',
    'Which class grows as needed? || ArrayList | Arraylist | Array',
    'Which call writes a line? || print(x) | Print(x) | echo x',
    'Which value is truthy? || `True` | `true` | `0`',
    'Which one writes a line? || Console.WriteLine | console.writeline | puts',
    'What is the output of the script? || Hello there | HELLO THERE | Nothing',
    'What is the correct way to write a Boolean? || True | TRUE | yes',
  ],
});

const letters = (...stems) => stems.map((stem) => `${stem} || A | B | C | D`);
const asOption = (...options) => options.map((option) => `Which is a metal? || Iron | Wood | ${option}`);

phrasings('no-placeholder-text', {
  reports: [
    ...letters('What does a Docker image hold?', 'Which graph search uses a queue?'),
    ...[
      'Placeholder question',
      '[Dummy question 2]',
      'Sample question?',
      '占位问题',
      'Pregunta de ejemplo',
      'Platzhalterfrage',
    ],
    ...asOption(
      '无关答案1',
      '错误选项 B',
      '干扰项二',
      'ダミー選択肢',
      '오답 3',
      'Wrong answer 2',
      'Distractor 1',
      'Placeholder answer',
    ),
    ...asOption(
      'Respuesta incorrecta 1',
      'Mauvaise réponse 2',
      'Falsche Antwort 3',
      'Неверный ответ 1',
      'Yanlış cevap 1',
    ),
    'Which tag makes a link? || <a> | Wrong answer 1 | <p>',
  ],
  passes: [
    ...letters(
      '![A heart](heart.png) Where is the aorta?',
      'Where is the aorta? <img src="h">',
      'In the image, where is the aorta?',
    ),
    ...letters(
      'Which labelled part is the aorta?',
      'Which curve shows decay?',
      '下图哪个是主动脉？',
      'Где на схеме аорта?',
    ),
    ...asOption(
      'Wrong answer',
      'Placeholder text',
      'Dummy variable',
      '无关答案',
      'Test 1',
      'Respuesta correcta',
      'Distractor',
    ),
    'Placeholder questions are replaced by what?',
    'Sample answer 1 cites a source, and sample answer 2 does not. Which is better? || Sample answer 1 | Sample answer 2',
  ],
});

test('letters pass where the question has a picture in a key of its own', () => {
  const [row] = letters('Where is the aorta?');
  expect(rulesOn(row, ['no-placeholder-text'], { image: 'heart' } as object)).toEqual([]);
  expect(rulesOn(row, ['no-placeholder-text'])).toHaveLength(1);
});

phrasings('no-negative-stem', {
  reports: [
    'The build is slow. Which step is not cached?',
    'Which step after the build is not required?',
    'Which of these is not a metal? Why?',
    'Which of these is not true?\n1. Iron rusts\n2. Gold rusts',
  ],
  passes: [
    'Which fix meets these criteria:\n1. It compiles\n2. It does not copy the list',
    'Name lookups do not work. What do you check first?',
    'What you see is not what was saved. Which cache is stale?',
    'The server does not answer — what do you check first?',
    'Which sign tells you the disk is not mounted?',
    'What happens after a pod does not respond?',
    'Which status may or may not end in an error?',
    'Which filter uses the least CPU?',
    'A constant cannot be changed || True | False',
  ],
});

const asDistractor = (...options) =>
  options.map((option) => `What does the job do? || It packs the logs | ${option} | It sleeps`);

phrasings('no-absolute-terms', {
  reports: asDistractor(
    'It only works on Windows',
    'It always fails',
    'Only when it rains',
    'It is a job that only sleeps',
  ),
  passes: [
    ...asDistractor(
      'It keeps only the errors',
      'It runs only when asked',
      'It locks the file so only admins see it',
    ),
    ...asDistractor(
      'It almost always fails',
      'It fails in almost all cases',
      'It may not be always on',
      'It is all but impossible',
    ),
    'What does the job do? || It almost always packs the logs | It always fails | It sleeps',
    'What does the job do? || It keeps only the errors | It only sleeps | It fails',
  ],
});

phrasings('no-stem-echo', {
  reports: [
    'What does the kidney filter? || It filters waste out of blood | Air | Light',
    'Which pattern wraps a command as an object? || Command | Iterator | Facade',
    'Which organ does the filtering of blood? || A bean that filters out the waste | A pump of muscle | A bag of acid',
  ],
  passes: [
    'What does gradient clipping solve? || One bad batch can spike gradients badly | Slow disks | Typing errors',
    'What is the purpose of a checkpoint? || Training can resume from saved checkpoints | Faster disks | Fewer typos',
    'What is the difference between latency and bandwidth? || Latency is delay, and bandwidth is volume | Nothing much | Their price',
    'When would a team pick Kubernetes? || When they run many Kubernetes clusters already | On a whim | For a blog',
  ],
});

test("no-stem-echo passes a word of the quiz's title", () => {
  const row = 'Which login does the framework offer? || Session login | OAuth | SAML';
  expect(rulesOn(row, ['no-stem-echo'])).toHaveLength(1);
  expect(rulesOn(row, ['no-stem-echo'], { title: 'Logins' })).toEqual([]);
});

phrasings('no-none-of-the-above', {
  reports: [
    'Which city is the capital? || Sydney | Perth | none',
    'The capital of Australia is: || Sydney | Perth | None.',
    'In CSS, what is transparent? || Padding | Margin | Both | None',
    'Which is a gas? || Iron | Zinc | None of the metals above',
  ],
  passes: [
    'How many moons has Venus? || A few | Dozens | None',
    'What effect has salt on the pH? || It rises | It falls | None',
    'What does the function return? || A list | A string | None',
    'Which display value hides a box? || block | inline | none',
    'In Python, what marks a missing thing? || Empty | Void | None',
  ],
});

const ALL_ABOVE = [
  'All of the methods above',
  'All the reasons listed above',
  'All of the sorting steps above are correct',
  'All of the above methods',
];
const ABOUT_THE_SUBJECT = [
  'All of the layers above',
  'All values above the mean',
  'All of the peaks above 3,000 m',
];

phrasings('no-all-of-the-above', { reports: asOption(...ALL_ABOVE), passes: asOption(...ABOUT_THE_SUBJECT) });

const inTheMiddle = (options) => options.map((option) => `What helps? || Rest | ${option} | Water`);
phrasings('valid-option-references', {
  reports: inTheMiddle(ALL_ABOVE),
  passes: inTheMiddle(ABOUT_THE_SUBJECT),
});

test('an option that may mean those above it stops a shuffle', () => {
  expect(
    orderDependence({ stem: 'What helps?', options: ['Rest', 'Water', 'All of the layers above'] }),
  ).toBe('option');
});

const CLAIMS = 'Sound needs a medium | Whales lay eggs | Iron floats on water';

phrasings('no-unfocused-stem', {
  reports: [
    'Which statement is true?',
    'Which of the following is correct?',
    'Which of these statements is NOT true?',
    'Select the false statement.',
  ].map((stem) => `${stem} || ${CLAIMS}`),
  passes: [
    `Which statement about nature is true? || ${CLAIMS}`,
    'Which statement is true? || Whales breathe air | Most whales lay eggs | A whale has gills',
    'Which statement is true? || DNA has two strands | DNA holds uracil | DNA is a fat',
    'Which is correct? || receive | recieve | receeve',
  ],
});

test('a stem is not reported by both no-unfocused-stem and no-true-false', () => {
  const [row, both] = [`Which statement is true? || ${CLAIMS}`, ['no-true-false', 'no-unfocused-stem']];
  expect(rulesOn(row, both)).toEqual(['no-unfocused-stem']);
  expect(rulesOn(row, ['no-true-false'])).toEqual(['no-true-false']);
});
