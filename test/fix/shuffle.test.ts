import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';

/** A quiz whose answer is always the second option. */
const biased = (name, changes = {}, count = 8) =>
  quiz(
    name,
    Array.from({ length: count }, (_, index) => ({ correct: 1, ...changes[index] })),
    count,
  );
/** A quiz that uses each slot twice, in no pattern. */
const unbiased = (name) =>
  quiz(
    name,
    [2, 0, 0, 3, 1, 2, 1, 3].map((correct) => ({ correct })),
    8,
  );
const slotsOf = (data) => data.questions.map(({ correct }) => correct);

test('with no bias it changes nothing, unless forced', async () => {
  const even = unbiased('a');
  const project = tempProject({ 'quiz.json': even });
  expect((await project.run('shuffle')).stdout).toContain('No position bias');
  expect(project.readJson('quiz.json')).toEqual(even);
  await project.run('shuffle', '--force');
  expect(slotsOf(project.readJson('quiz.json'))).not.toEqual(slotsOf(even));
});

test('one biased file among even ones is the only one changed', async () => {
  const even = Object.fromEntries(
    Array.from({ length: 20 }, (_, index) => [`l${index}/quiz.json`, unbiased(`l${index}`)]),
  );
  const project = tempProject({ ...even, 'b/quiz.json': biased('b') });
  await project.run('shuffle');
  for (const [name, data] of Object.entries(even)) expect(project.readJson(name)).toEqual(data);
  expect((await project.lint()).diagnostics).toEqual([]);
});

test('files too short to show a bias singly are shuffled together, and not levelled', async () => {
  const names = Array.from({ length: 150 }, (_, index) => `l${index}`);
  const project = tempProject(
    Object.fromEntries(names.map((name) => [`${name}/quiz.json`, biased(name, {}, 4)])),
  );
  await project.run('shuffle');
  const files = names.map((name) => slotsOf(project.readJson(`${name}/quiz.json`)));
  for (const slot of [0, 1, 2, 3])
    expect(Math.abs(files.flat().filter((used) => used === slot).length / 600 - 0.25)).toBeLessThan(0.06);
  // By chance 9% of files use each slot once; levelling would make it all.
  expect(files.filter((slots) => new Set(slots).size === 4).length).toBeLessThan(30);
  expect((await project.run('shuffle')).stdout).not.toContain('Moved');
});

test('the slots depend on the seed, and not on the order that the file had', async () => {
  const slotsAfter = async (data, ...flags) => {
    const project = tempProject({ 'quiz.json': data });
    await project.run('shuffle', '--force', ...flags);
    return slotsOf(project.readJson('quiz.json'));
  };
  const reversed = {
    questions: biased('a').questions.map((question) => ({
      ...question,
      options: question.options.toReversed(),
      correct: 2,
    })),
  };
  expect(await slotsAfter(reversed)).toEqual(await slotsAfter(biased('a')));
  expect(await slotsAfter(biased('a'), '--seed', '1.10')).not.toEqual(
    await slotsAfter(biased('a'), '--seed', '1.1'),
  );
});

test('--diff writes nothing', async () => {
  const project = tempProject({ 'quiz.json': biased('a') });
  expect(await project.run('shuffle', '--diff')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('+++ b/quiz.json'),
    stderr: expect.stringContaining('Would move'),
  });
  expect(project.readJson('quiz.json')).toEqual(biased('a'));
});

test.each([
  ['numbers in order', { options: ['1 ms', '10 ms', '100 ms', '1 s'] }, {}],
  ['numbers in order', { options: ['1 ms', '10 ms', '100 ms', 'It varies'] }, {}],
  ['an option refers to another', { options: ['Amber', 'Green', 'Black', 'Both A and B'] }, {}],
  ['the explanation names a slot', { explanation: 'Option B is right.' }, {}],
  ['"explanationZh" names a slot', { explanationZh: '选项 B 正确。' }, {}],
  [
    'in quiz.zh.json, an option refers to another',
    {},
    { options: ['琥珀色', '绿色', '黑色', 'B 和 C 都正确'] },
  ],
  ['the question has "shuffle": false', { shuffle: false }, {}],
  ['in quiz.zh.json, the question has "alsoAccept"', {}, { alsoAccept: [2] }],
  ['another "correct"', {}, { correct: 2 }],
  ['another number of options', {}, { options: ['琥珀色', '绿色', '黑色'] }],
  ['"optionsZh"', { optionsZh: ['琥珀色', '绿色'] }, {}],
])('leaves a question and says why: %s', async (reason, inSource, inTranslation) => {
  const files = {
    'quiz.json': biased('a', { 3: inSource }),
    'quiz.zh.json': biased('a', { 3: inTranslation }),
  };
  const project = tempProject(files);
  for (const seed of ['1', '2', '3']) {
    expect((await project.run('shuffle', '--force', '--seed', seed)).stdout).toContain(reason);
    for (const [name, data] of Object.entries(files))
      expect(project.readJson(name).questions[3]).toEqual(data.questions[3]);
  }
  expect(project.readJson('quiz.json')).not.toEqual(files['quiz.json']);
});

test.each([
  ['another number of questions', { 'quiz.json': biased('a'), 'quiz.zh.json': biased('a', {}, 7) }, []],
  ['the quiz has "shuffle": false', { 'quiz.json': { ...biased('a'), shuffle: false } }, []],
  ['"answerKey"', { 'quiz.json': biased('a'), 'quiz.zh.json': { ...biased('a'), answerKey: [1] } }, []],
  ['counted from 1', { 'quiz.json': biased('a', { 7: { correct: 4 } }) }, []],
  ['only with its source', { 'quiz.json': biased('a'), 'quiz.zh.json': biased('a') }, ['quiz.zh.json']],
])('leaves a file and says why: %s', async (reason, files, paths) => {
  const project = tempProject(files);
  expect((await project.run('shuffle', ...paths)).stdout).toContain(reason);
  for (const [name, data] of Object.entries(files)) expect(project.readJson(name)).toEqual(data);
});

const labelled = { options: ['A.Amber', 'B.Green', 'C.Black', 'D.White'] };

test.each([
  ['typed labels', biased('a', Array(8).fill(labelled))],
  ['typed labels', biased('a', Array(7).fill(labelled))],
  ['"shuffle": false', { ...biased('a'), shuffle: false }],
  ['counted from 1', biased('a', { 11: { correct: 4 } }, 12)],
])("where it can't cure a bias it says what to do, and lint doesn't name it: %s", async (reason, data) => {
  const project = tempProject({ 'quiz.json': data });
  const { help } = (await project.lint()).diagnostics.find(({ rule }) => rule === 'answer-position-balance');
  expect(help).toContain(reason);
  expect(help).not.toContain('quiz-lint shuffle');
  const { stdout } = await project.run('shuffle');
  expect(stdout).toContain(reason);
  expect(stdout).toContain('reorder those options by hand');
});

test('lint names it where the questions that can move are enough', async () => {
  const project = tempProject({ 'quiz.json': biased('a', [labelled, labelled]) });
  const bias = async () =>
    (await project.lint()).diagnostics.find(({ rule }) => rule === 'answer-position-balance');
  expect((await bias()).help).toContain('quiz-lint shuffle');
  expect((await project.run('shuffle')).stdout).not.toContain('by hand');
  expect(await bias()).toBeUndefined();
});

test.each([
  [{ alsoAccept: [0] }, {}, '"alsoAccept"'],
  [{ explanation: 'The first is a colour.' }, {}, 'names a slot'],
  [{}, { shuffle: false }, '"shuffle": false'],
])('a fix that moves options is as careful: %j %j', async (changes, top, reason) => {
  const options = ['Amber', 'All of the above', 'Green', 'Black'];
  const data = { ...quiz('a', [{ options, correct: 0, ...changes }]), ...top };
  const project = tempProject({ 'quiz.json': data });
  expect((await project.run('--unsafe-fixes')).stdout.replace(/\s+/g, ' ')).toContain(reason);
  expect(project.readJson('quiz.json')).toEqual(data);
});

test('with no config it finds translations beside a named source; with one, in its layout', async () => {
  const translations = [{ source: 'lessons/{path}/quiz.json', translation: 'i18n/{lang}/{path}/quiz.json' }];
  for (const [other, config] of [
    ['lessons/a/quiz_pt_BR.json', {}],
    ['i18n/ja/a/quiz.json', { 'quiz-lint.config.json': { translations } }],
  ]) {
    const project = tempProject({ 'lessons/a/quiz.json': biased('a'), [other]: biased('a'), ...config });
    await project.run('shuffle', 'lessons/a/quiz.json');
    expect(project.readJson(other)).not.toEqual(biased('a'));
    expect(project.readJson(other)).toEqual(project.readJson('lessons/a/quiz.json'));
  }
});

test.each([[[]], [['v2/quiz.json']]])('links lose no translation, and move none twice: %j', async (paths) => {
  const project = tempProject({
    'en/quiz.json': biased('a'),
    'en/quiz.de.json': biased('a'),
    'v2/quiz.zh.json': biased('a'),
  });
  symlinkSync('../en/quiz.json', project.path('v2/quiz.json'));
  symlinkSync('quiz.zh.json', project.path('v2/quiz.zh-CN.json'));
  expect(await project.run('shuffle', ...paths)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Moved \d answers in 3 files/),
  });
  for (const name of ['en/quiz.de.json', 'v2/quiz.zh.json'])
    expect(project.readJson(name)).toEqual(project.readJson('en/quiz.json'));
});

test('a path that is not there fails the shuffle', async () => {
  const { code, stderr } = await tempProject().run('shuffle', 'missing/quiz.json');
  expect([code, stderr]).toEqual([2, expect.stringContaining("can't read missing/quiz.json")]);
});
