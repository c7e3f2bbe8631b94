import { existsSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasProgram, tempProject } from '../support/project.js';
import { longAnswer, question, quiz } from '../support/quizzes.js';

const BASELINE = 'quiz-lint.baseline.json';
const faulty = (name) =>
  quiz(name, { 1: { ...longAnswer, stage: 'pre' }, 2: { explanation: '' }, 3: { correct: 7 } }, 5);

async function baselined(files = { 'a/quiz.json': faulty('a'), 'b/quiz.json': faulty('b') }) {
  const project = tempProject({ 'quiz-lint.config.json': {}, ...files });
  const written = await project.run('baseline');
  const edit = (change, name = 'a/quiz.json') => {
    const data = project.readJson(name);
    change(data.questions, data);
    project.write({ [name]: data });
  };
  const news = async (...args) =>
    (await project.lint(...args)).diagnostics.map(({ rule, pointer }) => `${rule} ${pointer}`);
  return { ...project, written, edit, news };
}

test('writing it lists the broken questions apart from the guessable, and the run is then green', async () => {
  const project = await baselined();
  expect(project.written.stdout).toMatch(
    /8 findings in 2 files: 2 broken, 2 guessable, 4 of style\.\n\nAccepted, but broken.*\n +a\/quiz.json:\d+:\d+: error\[correct-index/,
  );
  expect(await project.lint()).toMatchObject({ code: 0, stderr: '', summary: { errors: 0, baselined: 8 } });
  expect((await project.lint('--no-baseline')).diagnostics).toHaveLength(8);
});

describe('it survives', () => {
  test('reformatting, reordering questions and shuffling options, and is written the same again', async () => {
    const project = await baselined();
    const before = project.read(BASELINE);
    const [q0, q1, q2, q3, q4] = faulty('a').questions;
    project.write({
      'a/quiz.json': `\uFEFF${JSON.stringify([{ ...q1, options: q1.options.toReversed(), correct: 2 }, q0, q4, q3, q2])}`,
    });
    expect(await project.lint()).toMatchObject({ diagnostics: [], stderr: '' });
    await project.run('baseline');
    expect(project.read(BASELINE)).toBe(before);
  });

  test('moving a lesson, also when only that file is linted, and through a prune', async () => {
    const project = await baselined({
      'a/quiz.json': faulty('a'),
      'b/quiz.json': quiz('b', { 0: { stage: 'check' } }),
    });
    for (const name of ['a', 'b']) renameSync(project.path(name), project.path(`new-${name}`));
    await project.run('baseline', '--prune');
    for (const paths of [[], ['new-a/quiz.json'], ['new-b']])
      expect(await project.lint(...paths)).toMatchObject({ diagnostics: [], stderr: '' });
    await project.run('baseline', 'new-a');
    expect(Object.keys(project.readJson(BASELINE).files)).toEqual(['b/quiz.json', 'new-a/quiz.json']);
  });

  test('a move and then an edit', async () => {
    const project = await baselined({
      'a/quiz.json': quiz('a', { 1: { explanation: '' }, 2: { correct: 9 } }),
    });
    renameSync(project.path('a'), project.path('b'));
    project.edit((questions) => (questions[1].options[0] = 'Brown'), 'b/quiz.json');
    expect(await project.news()).toEqual([]);
  });

  test('moving two lessons that share a question, and then taking up one of them', async () => {
    const shared = { 2: { question: 'Which is first?', explanation: '' }, 1: { explanation: '' } };
    const project = await baselined({
      'p/a/quiz.json': quiz('a', shared),
      'p/b/quiz.json': quiz('b', shared),
    });
    renameSync(project.path('p'), project.path('n'));
    expect((await project.run()).stderr).toBe('');
    await project.run('baseline', 'n/a');
    expect(await project.news()).toEqual([]);
  });

  test('two lessons trading places', async () => {
    const project = await baselined();
    project.write({ 'a/quiz.json': faulty('b'), 'b/quiz.json': faulty('a') });
    expect(await project.news()).toEqual([]);
  });

  test('an edit elsewhere in the question', async () => {
    const project = await baselined();
    project.edit((questions) => (questions[2].options[0] = 'Brown'));
    expect(await project.news()).toEqual([]);
  });
});

describe('it catches', () => {
  test('a fault fixed and another of its rule added in the same file', async () => {
    const project = await baselined();
    project.edit((questions) => ([questions[2].explanation, questions[4].explanation] = ['Because.', '']));
    expect(await project.news()).toEqual(['no-empty-explanation /questions/4/explanation']);
  });

  test('the same, between questions with one text', async () => {
    const same = (options, explanation) => ({
      question: 'Which is a colour?',
      options,
      correct: 0,
      explanation,
    });
    const project = await baselined({
      'a/quiz.json': quiz('a', { 1: same(['Red', 'Rod'], ''), 2: same(['Blue', 'Blur'], 'It is.') }),
    });
    project.edit((questions) => ([questions[1].explanation, questions[2].explanation] = ['It is.', '']));
    expect(await project.news()).toEqual(['no-empty-explanation /questions/2/explanation']);
  });

  test('a copy of an accepted lesson', async () => {
    const project = await baselined();
    project.write({ 'c/quiz.json': faulty('a') });
    expect(await project.news('c')).toContain('correct-index-in-range /questions/3/correct');
  });

  test('one more bad question behind a file-wide finding, but not an improvement', async () => {
    const project = await baselined({
      'a/quiz.json': quiz('a', { 1: { stage: 'pre' }, 2: { stage: 'pre' } }),
    });
    project.edit((questions) => (questions[2].stage = 'check'));
    expect(await project.news()).toEqual([]);
    project.edit((questions) => questions.unshift(question(9, { stage: 'pre' })));
    expect(await project.news()).toEqual(['one-pre-stage /questions/1/stage']);
  });
});

describe('stale entries', () => {
  test('are not those of a lesson that left the named folder, or that is broken or unchecked where it went', async () => {
    const project = await baselined({
      'p1/a/quiz.json': faulty('a'),
      'p1/b/quiz.json': quiz('b'),
      'p2/quiz.json': quiz('c'),
    });
    const before = project.read(BASELINE);
    renameSync(project.path('p1/a'), project.path('p2/a'));
    await project.run('baseline', '--prune', 'p1');
    await project.run('baseline', '--prune', '--rule', 'no-empty-explanation=off');
    await project.write({ 'p2/a/quiz.json': '{' }).run('baseline', '--prune');
    expect(project.read(BASELINE)).toBe(before);
  });

  test('are not, with no config, those of a copy in a folder that was not named', async () => {
    const project = tempProject({ 'a/quiz.json': quiz('a'), 'b/quiz.json': quiz('a') });
    await project.run('baseline');
    expect((await project.run('baseline', '--prune', 'a')).stdout).toContain('no stale entries');
  });

  test('are not mentioned where a newly broken question only hides their findings', async () => {
    const project = await baselined();
    project.edit((questions) => (questions[1].correct = 9));
    expect(await project.lint()).toMatchObject({
      stderr: '',
      diagnostics: [{ pointer: '/questions/1/correct' }],
    });
  });

  test('are mentioned and fail nothing; --prune removes them and adds nothing', async () => {
    const project = await baselined();
    project.edit((questions) => (questions[3].correct = 3));
    rmSync(project.path('b'), { recursive: true });
    expect(await project.run()).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('6 baseline entries are stale'),
    });
    project.edit((questions) => (questions[4].correct = 9));
    expect((await project.run('baseline', '--prune')).stdout).toContain('Dropped 6');
    expect(await project.lint()).toMatchObject({
      stderr: '',
      diagnostics: [{ pointer: '/questions/4/correct' }],
    });
  });

  test.each([[[]], [['--prune']]])(
    "a run on some files leaves the others' entries alone: baseline %j",
    async (flags) => {
      const project = await baselined();
      const before = project.readJson(BASELINE).files;
      project.write({ 'a/quiz.json': quiz('a'), 'b/quiz.json': quiz('b') });
      await project.run('baseline', ...flags, 'a');
      expect(project.readJson(BASELINE).files).toEqual({ 'b/quiz.json': before['b/quiz.json'] });
    },
  );

  test.each([[[]], [['--prune']]])(
    "a file that can't be parsed keeps its entries and still fails: baseline %j",
    async (flags) => {
      const project = await baselined();
      const before = project.read(BASELINE);
      project.write({ 'a/quiz.json': '{' });
      await project.run('baseline', ...flags);
      expect([project.read(BASELINE), await project.news()]).toEqual([before, ['syntax ']]);
    },
  );
});

test.each([
  ['{"version": 2, "findings": []}', 'newer quiz-lint'],
  ['{"version": 1, "files": {"a": {"x": [3]}}}', ':1:38: entry 0 of "x" is 3'],
  ['{\n<<<<<<< HEAD\n}', ':2:1: merge conflict'],
  ['', 'empty'],
])('a damaged or newer baseline is an error, and is not overwritten: %j', async (text, message) => {
  const project = tempProject({ 'quiz.json': faulty('a'), [BASELINE]: text });
  for (const args of [[], ['baseline'], ['baseline', '--prune']])
    expect(await project.run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect([project.read(BASELINE), (await project.run('--no-baseline')).code]).toEqual([text, 1]);
});

test('nothing is written where part of the project could not be read', async () => {
  const project = tempProject({ 'quiz.json': faulty('a') });
  expect((await project.run('baseline', '.', 'missing')).code).toBe(2);
  expect(existsSync(project.path(BASELINE))).toBe(false);
});

test.skipIf(!hasProgram('git'))('branches that mend different lessons merge', async () => {
  const project = await baselined();
  project.git('init', '-b', 'main');
  project.git('add', '.');
  project.git('commit', '-m', 'start');
  for (const name of ['a', 'b']) {
    project.git('checkout', '-b', name, 'main');
    project.edit((questions) => (questions[2].explanation = 'Because.'), `${name}/quiz.json`);
    await project.run('baseline', '--prune');
    project.git('commit', '-am', name);
  }
  project.git('merge', 'a', '-m', 'merge');
  expect(await project.lint()).toMatchObject({ code: 0, stderr: '', summary: { baselined: 6 } });
});
