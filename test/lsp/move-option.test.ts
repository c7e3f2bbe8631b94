import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { question } from '../support/quizzes.js';
import { ACTION_LITERALS, json, startEditor } from './client.js';

const QUIZ = 'quiz.json';
const CHINESE = 'quiz.zh.json';
const chinese = question(0, { question: '哪个颜色？', options: ['黄色', '绿色', '黑色', '白色'] });

async function editing(files, settings = {}) {
  const project = tempProject(files);
  const editor = await startEditor(project, settings);
  await editor.open(QUIZ);
  return { project, editor, first: (name) => JSON.parse(editor.text(name))[0] };
}

test('`correct` stays on its text, and parallel lists and translations move along', async () => {
  const { editor, first } = await editing({
    [QUIZ]: [question(0, { optionsFr: ['Ambre', 'Vert', 'Noir', 'Blanc'] })],
    [CHINESE]: `\uFEFF${JSON.stringify([chinese])}`,
  });
  const [up, down] = await editor.actions(QUIZ, 'Green', 'refactor');
  expect([up.title, down.kind]).toEqual([
    'Move this option up, also in 1 translation',
    'refactor.move.option.down',
  ]);
  expect(up.edit.documentChanges.map(({ textDocument }) => textDocument.version)).toEqual([1, null]);
  await editor.apply(up);
  expect(first(QUIZ)).toMatchObject({
    options: ['Green', 'Amber', 'Black', 'White'],
    optionsFr: ['Vert', 'Ambre', 'Noir', 'Blanc'],
    correct: 1,
  });
  expect(first(CHINESE)).toMatchObject({ options: ['绿色', '黄色', '黑色', '白色'], correct: 1 });

  // Now the translation is open and unsaved: that text counts.
  await editor.apply((await editor.actions(QUIZ, 'Amber', 'refactor.move.option.down'))[0]);
  expect(first(CHINESE)).toMatchObject({ options: ['绿色', '黑色', '黄色', '白色'], correct: 2 });
});

test('the edit fits a translation that changed on disk unannounced', async () => {
  const { project, editor, first } = await editing({ [QUIZ]: [question(0)], [CHINESE]: [chinese] });
  await editor.actions(QUIZ, 'Amber');
  project.write({ [CHINESE]: `\n\n${json([chinese])}` });
  await editor.apply((await editor.actions(QUIZ, 'Amber'))[0]);
  expect(first(CHINESE).options).toEqual(['绿色', '黄色', '黑色', '白色']);
});

test('no option moves past an end, and nothing else moves', async () => {
  const { editor } = await editing({ [QUIZ]: JSON.stringify([question(0)]) });
  const titles = async (needle) => (await editor.actions(QUIZ, needle)).map(({ title }) => title);
  expect(await titles('Amber')).toEqual(['Move this option down']);
  expect(await titles('White')).toEqual(['Move this option up']);
  expect(await titles('Which')).toEqual([]);
});

test('options above "All of the above" move, but not past it', async () => {
  const { editor } = await editing({
    [QUIZ]: [question(0, { options: ['Amber', 'Green', 'All of the above'] })],
  });
  const [up, down] = await editor.actions(QUIZ, 'Green', 'refactor');
  expect([up.disabled, down.edit]).toEqual([undefined, undefined]);
  expect(down.disabled.reason).toBe('"All of the above" depends on its place');
});

test.each([
  ['names a slot', { [QUIZ]: [question(0, { explanation: 'Option B is a trap.' })] }],
  ['"correct" names no option', { [QUIZ]: [question(0, { correct: 7 })] }],
  ['may depend on the order', { [QUIZ]: [question(0, { feedback: { a: 'Yes.', b: 'No.' } })] }],
  ['"shuffle": false', { [QUIZ]: { shuffle: false, questions: [question(0)] } }],
  ['out of step', { [QUIZ]: [question(0)], [CHINESE]: [{ ...chinese, correct: 2 }] }],
  [
    'would be left behind',
    { [QUIZ]: [question(0)], [CHINESE]: [chinese], 'quiz-lint.config.json': { ignore: [CHINESE] } },
  ],
])('is disabled with the reason: %s', async (reason, files) => {
  const { editor } = await editing(files);
  expect(await editor.actions(QUIZ, 'Amber', 'refactor')).toEqual([
    {
      title: 'Move this option down',
      kind: 'refactor.move.option.down',
      disabled: { reason: expect.stringContaining(reason) },
    },
  ]);
});

test("is left out where the editor can't show it disabled", async () => {
  const { editor } = await editing(
    { [QUIZ]: [question(0)], [CHINESE]: [chinese] },
    { capabilities: { textDocument: { codeAction: ACTION_LITERALS } } },
  );
  await editor.open(CHINESE);
  expect(await editor.actions(QUIZ, 'Amber', 'refactor')).toHaveLength(1);
  expect(await editor.actions(CHINESE, '黄色', 'refactor')).toEqual([]);
});
