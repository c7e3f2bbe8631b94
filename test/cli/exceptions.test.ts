import { describe, expect, test } from 'vitest';
import { openProject } from '../../src/index.js';
import { tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';

const CONFIG = 'quiz-lint.config.json';
const BASELINE = 'quiz-lint.baseline.json';
const RULE = 'no-empty-explanation';
const exception = (changes = {}) => ({
  rule: RULE,
  file: 'a/quiz.json',
  reason: 'Told in class.',
  ...changes,
});
const unexplained = (name) => quiz(name, { 1: { explanation: '', id: 7 }, 2: { explanation: '' } });

function projectWith(exceptions, files = {}, config = {}) {
  const project = tempProject({
    [CONFIG]: { exceptions, ...config },
    'a/quiz.json': unexplained('a'),
    'b/quiz.json': unexplained('b'),
    ...files,
  });
  const found = async (...args) =>
    (await project.lint(...args)).diagnostics.map(
      ({ file, pointer }) => `${file.split('/')[0]}${pointer.split('/')[2]}`,
    );
  return { ...project, found };
}

describe('an exception covers', () => {
  test.each([
    ['a file', {}, ['b1', 'b2']],
    ['a path from the root', { file: './a/quiz.json' }, ['b1', 'b2']],
    ['a folder', { file: 'a/' }, ['b1', 'b2']],
    ['the project', { file: '.' }, []],
    ['a glob', { file: '*/quiz*.json', question: 7 }, ['a2', 'b2']],
    ['an id as text', { question: '7' }, ['a2', 'b1', 'b2']],
    ['a text, whatever its spaces', { question: ' Which colour  has flag 2 of a?' }, ['a1', 'b1', 'b2']],
    ['nothing for a part of the text', { question: 'Which colour' }, ['a1', 'a2', 'b1', 'b2']],
    ['nothing of another rule', { rule: 'option-count' }, ['a1', 'a2', 'b1', 'b2']],
  ])('%s', async (_, changes, left) => {
    expect(await projectWith([exception(changes)]).found()).toEqual(left);
  });

  test('a path with brackets, and not what they would match as a glob', async () => {
    const files = { '[ab]/quiz.json': unexplained('c'), '!(x)/quiz.json': unexplained('d') };
    const project = projectWith([exception({ file: '[ab]/quiz.json' }), exception({ file: '!(x)' })], files);
    expect(await project.found()).toEqual(['a1', 'a2', 'b1', 'b2']);
  });

  test("a project rule's finding", async () => {
    const files = { 'a/quiz.json': quiz('a'), 'b/quiz.json': { ...quiz('a'), lesson: 'b' } };
    expect((await projectWith([], files).lint()).diagnostics).not.toEqual([]);
    const exceptions = [exception({ rule: 'no-duplicate-questions', file: '**' })];
    expect(await projectWith(exceptions, files).lint()).toMatchObject({ diagnostics: [], stderr: '' });
  });
});

test('the summary counts them, in the library too', async () => {
  const project = projectWith([exception()]);
  expect((await project.run()).stdout).toContain('(6 questions). Exceptions cover 2 more findings.');
  expect((await project.run('a')).stdout).toContain(
    'No findings in 1 file (3 questions). Exceptions cover 2 findings.',
  );
  const library = await openProject({ cwd: project.root, baseline: false });
  expect((await library.lint()).summary).toMatchObject({ excepted: 2, baselined: 0 });
});

test('--fix leaves an excepted finding alone', async () => {
  const stray = (number) => ({ question: `Which\u200B colour has flag ${number}?`, id: `q${number}` });
  const project = projectWith([exception({ rule: 'no-stray-characters', question: 'q1' })], {
    'a/quiz.json': quiz('a', { 1: stray(1), 2: stray(2) }),
  });
  await project.run('--fix');
  const { questions } = project.readJson('a/quiz.json');
  expect(questions.map(({ question }) => question.includes('\u200B'))).toEqual([false, true, false]);
});

describe('a file-wide finding', () => {
  const rule = 'no-guessable-quiz';
  const guessable = (count) => ({
    'a/quiz.json': quiz(
      'a',
      Array.from({ length: count }, (_, id) => ({ ...longAnswer, id })),
      count,
    ),
  });
  const on = (...ids) => ids.map((question) => exception({ rule, question }));
  const findings = async (project) => (await project.lint()).diagnostics.filter((one) => one.rule === rule);

  test('needs an exception for each question behind it, or for the file', async () => {
    const partly = projectWith(on(0, 1), guessable(6));
    expect((await findings(partly))[0].help).toContain('no exception covers 4 of the 6 questions');
    expect((await partly.lint()).stderr).toBe('');
    expect(await findings(projectWith(on(0, 1, 2, 3, 4, 5), guessable(6)))).toEqual([]);
    expect(await findings(projectWith(on(0, 1, 2, 3, 4, 5), guessable(7)))).toHaveLength(1);
    expect(await findings(projectWith([exception({ rule })], guessable(7)))).toEqual([]);
  });

  test('can be shared between exceptions and the baseline', async () => {
    const project = projectWith(on(0, 1), guessable(6));
    await project.run('baseline');
    expect(project.readJson(BASELINE).files['a/quiz.json'][rule]).toHaveLength(4);
    expect(await project.lint()).toMatchObject({ diagnostics: [], stderr: '' });
    project.write({ [CONFIG]: {} });
    expect(await findings(project)).toHaveLength(1);
  });
});

describe('the baseline', () => {
  test('does not store an excepted finding', async () => {
    const project = projectWith([exception()]);
    expect((await project.run('baseline')).stdout).toContain('It leaves out 2 findings');
    expect(Object.keys(project.readJson(BASELINE).files)).toEqual(['b/quiz.json']);
  });

  test.each([['baseline'], ['baseline', '--prune']])(
    'drops what an exception now covers: %s %s',
    async (...args) => {
      const project = projectWith([]);
      await project.run('baseline');
      project.write({ [CONFIG]: { exceptions: [exception()] } });
      expect(await project.lint()).toMatchObject({
        summary: { baselined: 2, excepted: 2 },
        stderr:
          '2 baseline entries are stale: "quiz-lint baseline --prune" drops what an exception now covers.\n',
      });
      await project.run(...args);
      expect(Object.keys(project.readJson(BASELINE).files)).toEqual(['b/quiz.json']);
    },
  );
});

describe('an unused exception', () => {
  const clean = { 'a/quiz.json': quiz('a'), 'b/quiz.json': quiz('b') };

  test('is mentioned with its place, and fails nothing', async () => {
    const project = projectWith(
      [exception({ question: 'q9' }), exception({ file: 'gone/quiz.json' })],
      clean,
    );
    expect(await project.lint('--max-warnings', '0')).toMatchObject({
      code: 0,
      stderr:
        `${CONFIG}:3:5: unused exception: ${RULE} finds nothing on the question "q9" in "a/quiz.json"\n` +
        `${CONFIG}:9:5: unused exception: no quiz matches "gone/quiz.json"\n`,
    });
    expect((await project.lint('a')).stderr).toMatch(/^[^\n]*:3:5: [^\n]*\n$/);
  });

  test.each([
    ['its file is not linted', {}, {}, ['b']],
    ['only a part of its glob is linted', { file: '*/quiz.json' }, {}, ['a']],
    ['its rule is off', { rule: 'no-true-false' }, {}, []],
    ['its rule is off for this run', {}, {}, ['--rule', `${RULE}=off`]],
    ['its file is not JSON', {}, { 'a/quiz.json': '{' }, []],
    ['its question is malformed', {}, { 'a/quiz.json': quiz('a', { 1: { explanation: 4 } }) }, []],
    ['the run is quiet', {}, {}, ['--quiet']],
  ])('is not mentioned where %s', async (_, changes, files, args) => {
    const project = projectWith([exception(changes)], { ...clean, ...files });
    expect((await project.lint(...args)).stderr).toBe('');
  });

  test('is counted after the first ten', async () => {
    const project = projectWith(
      Array.from({ length: 12 }, (_, question) => exception({ question })),
      clean,
    );
    expect((await project.lint()).stderr.split('\n').slice(10)).toEqual([
      '2 more exceptions are unused.',
      '',
    ]);
  });
});

test.each([
  [{ rule: 'no-empty-explanaton' }, /:4:15: unknown rule .*no-empty-explanation/],
  [{ rule: 'schema' }, /:4:15: "schema" is a fault of the file/],
  [{ reason: undefined }, /:3:5: .*"reason"/],
  [{ reason: ' ' }, /:6:17: the exception has no reason/],
  [{ reason: 'TODO:' }, /:6:17: the exception has no reason/],
  [{ question: '' }, /:7:19: "question" is blank/],
  [{ file: ['a'] }, /:5:15: /],
])('%j is an error in the config', async (changes, message) => {
  const { code, stderr } = await projectWith([exception(changes)]).run();
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
