import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Baseline } from '../../src/project/baseline/baseline.js';
import { changeBaseline, readBaseline } from '../../src/project/baseline/file.js';
import { hasProgram, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';

const BASELINE = 'quiz-lint.baseline.json';
const CONFIG = { 'quiz-lint.config.json': {} };
const generic = (word, changes) => ({
  question: 'Which statement is true?',
  options: ['red', 'tan', 'hot', 'wet'].map((end) => `${word} is ${end}`),
  ...changes,
});
const broken = (name) => quiz(name, { 1: { correct: 9 } });
const noPre = (name, changes = {}) => quiz(name, { 0: { stage: 'check' }, ...changes });

async function baselined(files, config = CONFIG) {
  const project = tempProject({ ...config, ...files });
  await project.run('baseline');
  const listed = async (...args) =>
    (await project.lint(...args)).diagnostics.map(({ file, rule }) => `${file} ${rule}`);
  return {
    ...project,
    move: (from, to) => renameSync(project.path(from), project.path(to)),
    paths: () => Object.keys(project.readJson(BASELINE).files),
    /** The new findings, which must be the same when each file is linted alone. */
    async news() {
      const whole = await listed();
      const alone = [];
      for (const name of readdirSync(project.root, { recursive: true }).sort())
        if (name.endsWith('quiz.json')) alone.push(...(await listed(name)));
      expect(alone).toEqual(whole);
      return whole.filter((line) => !line.endsWith('no-duplicate-questions'));
    },
  };
}

describe.each([
  ['with a config', CONFIG],
  ['with no config', {}],
])('%s', (_, config) => {
  const start = (files) => baselined(files, config);

  test('a broken question that replaces one with the same text is new', async () => {
    const project = await start({ 'a/quiz.json': quiz('a', { 1: generic('Ice', { correct: 9 }) }) });
    project.write({ 'a/quiz.json': quiz('a', { 1: generic('Tea', { correct: 9 }) }) });
    expect(await project.news()).toEqual(['a/quiz.json correct-index-in-range']);
  });

  test.each([
    [{ correct: 9 }, 'correct-index-in-range'],
    [{ explanation: '' }, 'no-empty-explanation'],
  ])('a question with the text of one that left another file is new: %j', async (fault, rule) => {
    const project = await start({ 'a/quiz.json': quiz('a', { 1: generic('Ice', fault) }) });
    project.write({ 'a/quiz.json': quiz('a'), 'b/quiz.json': quiz('b', { 1: generic('Tea', fault) }) });
    expect(await project.news()).toEqual([`b/quiz.json ${rule}`]);
  });

  test('a new lesson inherits nothing from the one that was renumbered', async () => {
    const lesson = (name) => noPre(name, { 1: generic(name, { explanation: '' }) });
    const project = await start({ '1/quiz.json': lesson('Ice'), '2/quiz.json': noPre('b') });
    project.move('2', '3');
    project.move('1', '2');
    project.write({ '1/quiz.json': lesson('Tea') });
    const expected = ['1/quiz.json one-pre-stage', '1/quiz.json no-empty-explanation'];
    expect(await project.news()).toEqual(expected);
    await project.run('baseline', '--prune', '1');
    expect(await project.news()).toEqual(expected);
    await project.run('baseline', '1');
    expect(await project.news()).toEqual([]);
    expect(project.paths()).toEqual(['1/quiz.json', '2/quiz.json']);
  });

  test('one entry accepts one of two copies', async () => {
    const project = await start({ 'a/quiz.json': broken('a') });
    project.move('a', 'b');
    project.write({ 'c/quiz.json': { questions: [quiz('c').questions[0], broken('a').questions[1]] } });
    expect(await project.news()).toEqual(['c/quiz.json correct-index-in-range']);
  });
});

test('a second copy in the same file is new', async () => {
  const project = await baselined({ 'a/quiz.json': broken('a') });
  project.write({ 'a/quiz.json': quiz('a', { 1: { correct: 9 }, 2: broken('a').questions[1] }) });
  expect(await project.news()).toEqual(['a/quiz.json correct-index-in-range']);
});

test("a sound copy of a question doesn't take the entry of the broken one that moved", async () => {
  const project = await baselined({
    'a/quiz.json': broken('a'),
    'b/quiz.json': quiz('b', { 1: quiz('a').questions[1] }),
  });
  project.move('a', 'c');
  expect(await project.news()).toEqual([]);
});

test('a question that moves to another lesson takes only its own entries', async () => {
  const project = await baselined({
    'a/quiz.json': noPre('a', { 1: { correct: 9 } }),
    'b/quiz.json': quiz('b'),
  });
  project.write({
    'a/quiz.json': noPre('a', { 1: { question: 'Which is new?' } }),
    'b/quiz.json': noPre('b', { 1: broken('a').questions[1] }),
  });
  expect(await project.news()).toEqual(['b/quiz.json one-pre-stage']);
});

test.each(['a', 'moved'])(
  "a comma in a question's text leaves file-wide findings accepted: %s",
  async (folder) => {
    const changes = Object.fromEntries([0, 1, 2, 3, 4, 5].map((at) => [at, { ...longAnswer, stage: 'pre' }]));
    const data = quiz('a', changes, 6);
    const project = await baselined({ 'a/quiz.json': data });
    expect(project.read(BASELINE)).toMatch(/no-guessable-quiz[^]*one-pre-stage/);
    project.move('a', folder);
    data.questions[2].question = data.questions[2].question.replace(' of', ', of');
    project.write({ [`${folder}/quiz.json`]: data });
    expect(await project.news()).toEqual([`${folder}/quiz.json option-length-balance`]);

    // The entry of the edited question accepts one question, and not two.
    data.questions.push({ ...data.questions[2], question: 'Which is one more?' });
    project.write({ [`${folder}/quiz.json`]: data });
    expect(await project.news()).toContain(`${folder}/quiz.json one-pre-stage`);
  },
);

test.each([
  ['their text', (at) => `stem-place-options${at}`],
  ['their text and options', () => 'stem-place-options'],
])('following 2,000 moved lessons whose questions share %s reads each file once', (_, keyAt) => {
  const numbers = [...Array(2000).keys()];
  const findingsOf = vi.fn((path) => [{ rule: 'r', keys: [keyAt(path.slice(4))] }]);
  const identity = (path) => (path.startsWith('new') ? [keyAt(path.slice(4)).replace('-place', '')] : []);
  const identityOf = vi.fn(identity);
  const paths = numbers.map((at) => `new/${at}`);
  const entries = new Map(numbers.map((at) => [`old/${at}`, new Map([['r', [keyAt(at)]]])]));
  const baseline = new Baseline(entries, { rules: new Map(), paths: () => paths, identityOf, findingsOf });
  const matched = numbers.map(
    (at) => baseline.match(paths[at], [{ rule: 'r', keys: [keyAt(at)] }], identity(paths[at]))[0][0].path,
  );
  expect(matched).toEqual([...entries.keys()]);
  expect([identityOf.mock.calls.length, findingsOf.mock.calls.length]).toEqual([4000, 2000]);
});

test('a side of a conflict may name a path twice, and the common ancestor is left out', () => {
  const lines = [
    '{"version": 1, "files": {',
    '<<<<<<< ours',
    '"a": {"r": ["ours-b-c"]},',
    '||||||| ancestor',
    ...['<<<<<<<<< x', '=========', '"a": {"r": ["old-b-c"]},', '>>>>>>>>> y'],
    '=======',
    '>>>>>>> theirs',
    '"a": {"r": ["both-b-c"]}}}',
  ];
  const project = tempProject({ [BASELINE]: lines.join('\n') });
  expect(readBaseline(project.path(BASELINE), BASELINE, true)).toEqual(
    new Map([['a', new Map([['r', ['both-b-c', 'ours-b-c']]])]]),
  );
});

describe('writing', () => {
  test("runs at the same time keep each other's entries", async () => {
    const project = await baselined({ 'a/quiz.json': broken('a') });
    project.write({ 'a/quiz.json': quiz('a'), 'b/quiz.json': broken('b'), 'c/quiz.json': broken('c') });
    await Promise.all(['a', 'b', 'c'].map((name) => project.run('baseline', name)));
    expect(project.paths()).toEqual(['b/quiz.json', 'c/quiz.json']);
  });

  test('a lock that stays is named, and nothing is written or removed', () => {
    const project = tempProject({ [`${BASELINE}.lock`]: '' });
    let now = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 4000));
    expect(() => changeBaseline(project.path(BASELINE), BASELINE, [], [])).toThrow(/delete .*json\.lock/);
    clock.mockRestore();
    expect(readdirSync(project.root)).toEqual([`${BASELINE}.lock`]);
  });

  test('a baseline too large to be read is not written', () => {
    const project = tempProject();
    const add = Array.from({ length: 4200 }, (_, at) => ({
      path: `${at}`.padEnd(4000, 'x'),
      rule: 'r',
      key: 'a-b-c',
    }));
    expect(() => changeBaseline(project.path(BASELINE), BASELINE, [], add)).toThrow('larger than 16 MiB');
    expect(readdirSync(project.root)).toEqual([]);
  });
});

describe.skipIf(!hasProgram('git'))('in a repository', () => {
  const commit = (project) => (project.git('add', '.'), project.git('commit', '-m', 'change'));
  async function repository(files) {
    const project = await baselined(files);
    project.git('init', '-b', 'main');
    commit(project);
    return project;
  }

  test.each([
    ['merge', '\n'],
    ['diff3', '\r\n'],
    ['zdiff3', '\n'],
  ])('--prune keeps both sides of a conflict: %s %j', async (style, lineEnd) => {
    const project = await repository({ 'a/quiz.json': broken('a') });
    for (const name of ['b', 'c']) {
      project.git('checkout', '-b', name, 'main');
      project.write({ [`${name}/quiz.json`]: broken(name) });
      await project.run('baseline');
      commit(project);
    }
    expect(() => project.git('-c', `merge.conflictStyle=${style}`, 'merge', 'b')).toThrow();
    project.write({ [BASELINE]: project.read(BASELINE).replaceAll('\n', lineEnd) });
    for (const args of [[], ['baseline']])
      expect(await project.run(...args)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/json:\d+:1: merge conflict marker; run "quiz-lint baseline --prune"/),
      });
    project.write({ 'a/quiz.json': quiz('a') });
    expect((await project.run('baseline', '--prune')).stdout).toMatch(/Kept both sides.*\nDropped 1 /);
    expect([project.paths(), await project.news()]).toEqual([['b/quiz.json', 'c/quiz.json'], []]);
  });

  test('a sparse checkout keeps the entries of absent files, and of their copies', async () => {
    const shared = { 2: { question: 'Which is shared?' }, 1: { correct: 9 } };
    const project = await repository({ 'a/quiz.json': quiz('a', shared), 'b/quiz.json': quiz('b', shared) });
    const before = project.read(BASELINE);
    expect(before).toContain('no-duplicate-questions');
    project.git('sparse-checkout', 'set', 'a');
    expect([existsSync(project.path('b')), (await project.run()).stderr]).toEqual([false, '']);
    await project.run('baseline', '--prune');
    await project.run('baseline');
    expect(project.read(BASELINE)).toBe(before);
    project.write({ 'a/copy/quiz.json': broken('b') });
    expect(await project.news()).toEqual(['a/copy/quiz.json correct-index-in-range']);
  });

  test('so does a submodule that is not cloned, but not a deleted file', async () => {
    const project = await baselined({ 'a/quiz.json': quiz('a'), 'sub/quiz.json': broken('b') });
    rmSync(project.path('sub'), { recursive: true });
    project.git('init');
    project.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},sub`);
    await project.run('baseline', '--prune');
    expect(project.paths()).toEqual(['sub/quiz.json']);
    project.git('update-index', '--force-remove', 'sub');
    await project.run('baseline', '--prune');
    expect(project.paths()).toEqual([]);
  });
});
