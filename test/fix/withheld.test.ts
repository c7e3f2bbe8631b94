import { describe, expect, test } from 'vitest';
import { lintText, openProject } from '../../src/index.js';
import { openWorkspace } from '../../src/project/workspace.js';
import { json, startEditor } from '../lsp/client.js';
import { tempProject } from '../support/project.js';
import { question, quiz } from '../support/quizzes.js';

const found = (data, rule) =>
  lintText(JSON.stringify(data), {
    rules: { [rule === 'schema' ? 'stage-order' : rule]: 'error' },
  }).diagnostics.filter((one) => one.rule === rule);
const second = (changes, rule = 'schema') => found([question(0), question(1, changes)], rule);

function expectWithheld(diagnostics, reason) {
  expect(diagnostics).not.toEqual([]);
  for (const { fix, help } of diagnostics) {
    expect(fix).toBeUndefined();
    expect(help.split('(no automatic fix: ')[1]).toContain(reason);
  }
}

describe('a letter or number that may stand for the text of an option', () => {
  test.each([
    ['C', ['Vitamin C', 'Vitamin D', 'Vitamin A', 'Vitamin K']],
    ['K', ['Vitamin C', 'Vitamin D', 'Vitamin A', 'Vitamin K']],
    ['c', ['Vitamin C', 'Iron', 'Zinc']],
    ['a', ['<p>', '<a>', '<b>', '<i>']],
    ['A', ['<p>', '<a>', '<b>', '<i>']],
    ['B', ['B+', 'A-', 'F']],
    ['A', ['C major', 'A minor']],
    ['C', ['C++', 'Java', 'Go']],
    ['B', ['B12', 'Iron']],
    ['b', ['b[0]', 'x[0]']],
    ['C', ['维生素Ｃ', '铁', '锌']],
    ['C', ['Витамин С', 'Железо', 'Цинк']],
    ['B', [{ id: 'B' }, { id: 'A' }]],
    ['2', ['1 second', '2 seconds', '3 seconds']],
  ])('%j among %j has no fix', (correct, options) => {
    expectWithheld(
      second({ correct, options }).filter(({ pointer }) => pointer === '/1/correct'),
      'text',
    );
  });

  test.each([
    ['B', ['A. Paris', 'B. Rome'], 1],
    ['C', ['Iron', 'Vitamin D', 'Vitamin C'], 2],
    ['A', ['Drop the entry', 'Use a cache'], 0],
    ['D', ["I'd wait", 'Go', 'Stop', 'Ask'], 3],
    ['R', ['R Markdown', 'R'], 1],
  ])('%j among %j is %i', (correct, options, index) => {
    expect(second({ correct, options })).toMatchObject([
      { fix: { description: `write ${index}`, safe: true } },
    ]);
  });
});

describe('a file with no 0 may count from 1', () => {
  const answering = (key, values) =>
    values.map((value, index) => question(index, { correct: undefined, [key]: value }));

  test.each([
    ['answer', [1, 2, 3]],
    ['correctIndex', [1, 2, 3]],
    ['correct', ['1', '2', '3']],
    ['correct', ['A', '2', '3']],
    ['correct', ['Amber', '2', '3']],
  ])('%s: %j stays', (key, values) => {
    expectWithheld(found(answering(key, values), 'schema'), 'count from 1');
  });

  test.each(['answer', 'correctIndex'])('a 0 under %s proves that it does not', (key) => {
    expect(found(answering(key, [0, 2, 3]), 'schema').filter(({ fix }) => fix)).toHaveLength(3);
  });

  test('a 0 that may be the text of an option proves nothing', () => {
    const [, other] = answering('answer', [0, 2]);
    expectWithheld(found([question(0, { options: ['0', '5'] }), other], 'schema'), 'count from 1');
  });

  test('a sound lesson with no 0 lints clean and is shuffled', async () => {
    const lesson = quiz('a', { 0: { correct: 3 } });
    const project = tempProject({ 'quiz.json': lesson });
    expect((await project.lint()).diagnostics).toEqual([]);
    await project.run('shuffle', '--force');
    expect(project.readJson('quiz.json')).not.toEqual(lesson);
  });
});

describe('a key that may mean something else', () => {
  test.each([
    ['correct', 'incorrect', 1],
    ['correct', 'notCorrect', 1],
    ['correct', 'corrected', 1],
    ['correct', 'isCorrect', 1],
    ['correct', 'correct2', 1],
    ['stage', 'state', 'check'],
    ['question', 'questionid', 'x'],
    ['options', 'optional', ['x', 'y']],
    ['explanation', 'exploration', 'x'],
    ['explanation', 'explanationzh', 'x'],
    ['explanation', 'feedback', ['w', 'x', 'y', 'z']],
  ])('%s is not made of %s', (missing, key, value) => {
    const changes = { [missing]: undefined, [key]: value };
    expectWithheld(second(changes), `"${key}" may mean something else`);
    expect(second(changes, 'no-unknown-keys')).toMatchObject([
      { help: expect.stringContaining('remove it') },
    ]);
  });

  test.each(['corect', 'correctt', 'Correct', 'correct ', 'corretc'])('%j is a slip', (key) => {
    expect(second({ correct: undefined, [key]: 1 })).toMatchObject([{ fix: { safe: false } }]);
  });

  test('neither of two candidates is renamed', () => {
    expectWithheld(second({ question: undefined, prompt: 'Pick one.', text: 'Why?' }), '"text" may be meant');
  });
});

describe('stray characters', () => {
  const strays = (changes) => second(changes, 'no-stray-characters');

  test.each([
    ...[
      '"_"',
      "'_'",
      '`_`',
      '``_``',
      '“_”',
      '« _ »',
      '„_“',
      '「_」',
      '<code>_</code>',
      'len(_)',
      '5" or "_"',
    ].map((marks) => ({ question: `What is in ${marks.replace('_', 'a\u200Bb')}?` })),
    { question: 'How many code points are in a\u200Bb?' },
    { question: 'Why does the page show "cafÃ©"?' },
    { question: 'What is "a, b".split(",")[1]?', options: ['a', ' b'] },
    { question: 'What follows the comma in “a, b”?', options: ['a', ' b'] },
    { question: '这段程序的输出是什么？', options: ['a', 'b\n'] },
    { question: 'Which line ends the loop?', options: ['pass', '    break'] },
    { question: 'What does chr(8203) + x give?', options: ['a', '\u200Bb '] },
    { options: ['Amber', 'Amber\u200B'] },
  ])('stay in %j', (changes) => expectWithheld(strays(changes), ''));

  test.each([
    [{ question: 'Which\u200B colour is "amber"?' }, true],
    [{ question: "What's the\u200B flag's colour?" }, true],
    [{ options: ['Amber ', 'Green'] }, false],
    [{ explanation: 'The cafÃ© calls it "cafÃ©".' }, false],
  ])('go from %j', (changes, safe) => expect(strays(changes)).toMatchObject([{ fix: { safe } }]));
});

describe('questions keep their order', () => {
  const unsorted = (changes = {}) => quiz('a', { 0: { stage: 'post' }, 1: { stage: 'pre', ...changes } });

  test.each([
    'With x from the previous question, what is y?',
    'What does the code above return?',
    'Keep this for the next question.',
    'As in Q3, what is y?',
    'Using your result from question 2, what is y?',
    'For the same table, what is y?',
    '根据上一题，y 是多少？',
    '前の問題の x を使うと？',
    '이전 문제의 x를 쓰면?',
    'Con la x de la pregunta anterior, ¿cuánto vale y?',
    'Com o x da questão anterior, quanto vale y?',
    'Avec le x de la question précédente, que vaut y ?',
    'Was ist y mit x aus der vorherigen Frage?',
    'Чему равен y при x из предыдущего вопроса?',
  ])('for %s', (text) =>
    expectWithheld(found(unsorted({ question: text }), 'stage-order'), 'question 2 may refer'),
  );

  test.each([
    unsorted({ explanation: 'See the previous question.' }),
    unsorted({ questionZh: '上述代码返回什么？' }),
    unsorted({ dependsOn: 0 }),
    { ...unsorted(), answerKey: ['A', 'B', 'C'] },
  ])('for other parts of the file: %#', (data) => expectWithheld(found(data, 'stage-order'), ' may '));

  test('but not for "all of the above" or "above 100"', () => {
    const data = unsorted({
      question: 'What boils above 100 degrees?',
      options: ['Oil', 'Tar', 'All of the above'],
    });
    expect(found(data, 'stage-order')).toMatchObject([{ fix: { safe: false } }]);
  });

  test('where only a translation leans', async () => {
    const project = tempProject({
      'quiz.json': unsorted(),
      'quiz.zh.json': unsorted({ question: '根据上一题呢？' }),
    });
    const { diagnostics } = await project.lint('--unsafe-fixes');
    expectWithheld(
      diagnostics.filter(({ file }) => file === 'quiz.json'),
      'in quiz.zh.json, question 2',
    );
    expect(project.readJson('quiz.json')).toEqual(unsorted());
  });
});

test('"all of the above" is not moved past an option that it may leave out', () => {
  const changes = { options: ['Amber', 'Green', 'All of the above', 'White'], correct: 2 };
  expectWithheld(second(changes, 'valid-option-references'), 'it is the answer');
});

describe('where no quiz has a stage', () => {
  const foreign = [{ prompt: 'Which colour?', options: ['Amber', 'Green'], answer: 'Green' }];
  const safety = (diagnostics) => diagnostics.flatMap(({ fix }) => fix?.safe ?? []);

  test('only --unsafe-fixes renames and retypes, and the help says why', async () => {
    const project = tempProject({ 'quiz.json': foreign });
    const { diagnostics } = await project.lint('--fix');
    expect(project.readJson('quiz.json')).toEqual(foreign);
    expect(safety(diagnostics)).toEqual([false, false]);
    expect(diagnostics.find(({ fix }) => fix).help).toContain('no quiz of the project has a "stage"');
    expect(safety(lintText(JSON.stringify(foreign)).diagnostics)).toEqual([false, false]);
    expect((await (await openProject({ cwd: project.root })).fix()).files).toEqual([]);
    await project.run('--unsafe-fixes');
    expect(project.readJson('quiz.json')).toMatchObject([{ question: 'Which colour?', correct: 1 }]);
  });

  test('a stage nearby counts for a file that was broken when the project was opened', async () => {
    const project = tempProject({ 'cut.json': '[{', 'a/quiz.json': [question(0)] });
    const opened = await openProject({ cwd: project.root, paths: ['cut.json'] });
    project.write({ 'cut.json': foreign });
    expect(safety((await opened.lint()).diagnostics)).toEqual([true, true]);
  });

  test('other files are searched only for a file that can be repaired', async () => {
    const text = JSON.stringify(foreign);
    const project = tempProject({
      'cut.json': text.slice(0, -9),
      'comma.json': text.replace('}]', '},]'),
      'a/quiz.json': [question(0)],
    });
    const { linter } = await openWorkspace({ cwd: project.root, paths: ['cut.json'] });
    expect(linter.nearbyFiles).toEqual([]);
    await project.run('--fix', 'comma.json');
    expect(project.readJson('comma.json')).toMatchObject([{ question: 'Which colour?', correct: 1 }]);
  });

  test.each([{}, { 'quiz-lint.config.json': {} }])(
    'a stage in a file that is not named counts: %j',
    async (config) => {
      const project = tempProject({ 'a/quiz.json': foreign, 'b/quiz.json': quiz('b'), ...config });
      for (const paths of [[], ['a'], ['a/quiz.json']])
        expect(safety((await project.lint(...paths)).diagnostics)).toEqual([true, true]);
      await project.run('--fix', 'a/quiz.json');
      expect(project.readJson('a/quiz.json')).toMatchObject([{ correct: 1 }]);
    },
  );

  test('the editor follows a stage that is typed in another file', async () => {
    const editor = await startEditor(tempProject({ 'a/quiz.json': foreign, 'b/quiz.json': foreign }));
    const firstFix = async () => (await editor.actions('a/quiz.json', '"prompt"', 'quickfix'))[0];
    await editor.open('a/quiz.json', json(foreign));
    expect(await firstFix()).toMatchObject({ isPreferred: false });
    await editor.open('b/quiz.json', json(quiz('b')));
    expect(await firstFix()).toMatchObject({ isPreferred: true });
  });
});
