import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import { eventually, startEditor } from './client.js';
import { plugin, saying } from './plugin.js';

const LENGTH = 'option-length-balance';
const lopsided = (name) => quiz(name, { 1: longAnswer });
const lengthOff = { rules: { [LENGTH]: 'off' } };
const oneQuestion = (name) => quiz(name, {}, 1).questions;

test('each file follows its nearest config', async () => {
  const editor = await startEditor(
    tempProject({
      'quiz-lint.config.json': {},
      'a/quiz.json': lopsided('a'),
      'inner/quiz-lint.config.json': lengthOff,
      'inner/quiz.json': lopsided('inner'),
    }),
  );
  expect(await editor.check('a/quiz.json')).toEqual([LENGTH]);
  expect(await editor.check('inner/quiz.json')).toEqual([]);
});

test('a config above the workspace folder counts, with the quizzes outside that folder', async () => {
  const files = {
    'quiz-lint.config.json': {},
    'a/quiz.json': oneQuestion('x'),
    'b/quiz.json': oneQuestion('x'),
  };
  const editor = await startEditor(tempProject(files), { folders: ['a'] });
  expect(await editor.check('a/quiz.json')).toEqual(['no-duplicate-questions']);
});

test('workspace folders are projects of their own, and can be added and removed', async () => {
  const copy = oneQuestion('x');
  const project = tempProject({ 'one/quiz.json': copy, 'two/a/quiz.json': copy, 'two/b/quiz.json': copy });
  const editor = await startEditor(project, { folders: ['one'] });
  expect(await editor.check('one/quiz.json')).toEqual([]);
  expect(await editor.check('two/a/quiz.json')).toEqual([]);
  await editor.changeFolders({ added: ['two'] });
  await eventually(() => editor.rules('two/a/quiz.json')).toEqual(['no-duplicate-questions']);
  expect(editor.rules('one/quiz.json')).toEqual([]);
  await editor.changeFolders({ removed: ['two'] });
  await eventually(() => editor.rules('two/a/quiz.json')).toEqual([]);
});

test('a lone file is checked with its source, and by its keys where its name says nothing', async () => {
  const project = tempProject({
    'quiz.json': quiz('a'),
    'quiz.fr.json': quiz('a', { 0: { correct: 2 } }),
    'week-1.json': lopsided('b'),
    'package.json': { name: 'course' },
  });
  const editor = await startEditor(project, { folders: [] });
  expect(await editor.check('quiz.fr.json')).toEqual(['translation-parity']);
  expect(await editor.check('week-1.json')).toEqual([LENGTH]);
  await editor.open('package.json');
  expect(await editor.hints('package.json')).toBeNull();
});

test.each([{}, { 'quiz-lint.config.json': {} }])(
  'a quiz that is not on disk yet is in the project: %j',
  async (files) => {
    const editor = await startEditor(tempProject({ ...files, 'a/quiz.json': oneQuestion('x') }));
    expect(await editor.check('a/quiz.json')).toEqual([]);
    expect(await editor.check('new/deep/quiz.json', oneQuestion('x'))).toEqual(['no-duplicate-questions']);
    expect(await editor.check('new/deep/quiz.de.json', quiz('de'))).toContain('translation-parity');
    await eventually(() => editor.rules('a/quiz.json')).toEqual(['no-duplicate-questions']);
    await editor.close('new/deep/quiz.de.json');
    await editor.close('new/deep/quiz.json');
    await eventually(() => editor.rules('a/quiz.json')).toEqual([]);
  },
);

test('an untitled quiz follows the config, and is no copy of the file it was pasted from', async () => {
  const project = tempProject({ 'quiz-lint.config.json': lengthOff, 'a/quiz.json': lopsided('a') });
  const editor = await startEditor(project);
  expect(await editor.check('untitled:Untitled-1', quiz('a', { 1: longAnswer, 2: { correct: 9 } }))).toEqual([
    'correct-index-in-range',
  ]);
  expect(await editor.check('a/quiz.json')).toEqual([]);
});

test.each([
  'drafts/quiz.json',
  'other/quiz.json',
  'lessons/data.json',
  'untitled:Untitled-1',
  'git:/lessons/quiz.json',
])('stays quiet on %s', async (name) => {
  const config = { files: ['lessons', 'drafts'], ignore: ['drafts'] };
  const editor = await startEditor(tempProject({ 'quiz-lint.config.json': config }));
  await editor.open(name, '{ "half": ');
  expect(await editor.check('lessons/quiz.json', '{ "half": ')).toEqual(['syntax']);
  expect(await editor.hints(name)).toBeNull();
  expect([editor.shown(name), editor.messages]).toEqual([undefined, []]);
});

test('a workspace folder that is a link keeps its spelling in related places', async () => {
  const project = tempProject({ 'real/a/quiz.json': oneQuestion('x'), 'real/b/quiz.json': oneQuestion('x') });
  symlinkSync(project.path('real'), project.path('link'), 'junction');
  const editor = await startEditor(project, { folders: ['link'] });
  await editor.check('link/a/quiz.json');
  expect(editor.shown('link/a/quiz.json')[0].relatedInformation[0].location.uri).toBe(
    editor.uriOf('link/b/quiz.json'),
  );
});

test.each([
  [false, ['course'], false],
  ['yes', ['course'], false],
  ['workspace', ['elsewhere'], false],
  ['workspace', ['course'], true],
  [undefined, [], true],
])('with trustPlugins %j and the folders %j, plugins run: %j', async (trustPlugins, folders, runs) => {
  const project = tempProject({
    'course/quiz-lint.config.json': { plugins: ['./house.mjs'], rules: { 'house/rule': 'error' } },
    'course/house.mjs': plugin(saying('found'), { before: 'console.error("loaded");' }),
    'course/quiz.json': lopsided('a'),
  });
  const editor = await startEditor(project, { folders, options: { trustPlugins } });
  expect(await editor.check('course/quiz.json')).toEqual(runs ? ['house/rule', LENGTH] : [LENGTH]);
  await eventually(() => editor.log).toBe(runs ? 'loaded\n' : '');
  expect(editor.messages).toEqual(runs ? [] : ['quiz-lint: plugins are off until course is trusted']);
});
