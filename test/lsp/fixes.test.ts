import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { ACTION_LITERALS, json, startEditor } from './client.js';

const QUIZ = 'quiz.json';
const FIX_ALL = 'source.fixAll.quiz-lint';

/** The stage stands after an emoji and Chinese text on its line. */
const wideQuiz = (stage) =>
  `[{ "question": "😀 哪个颜色？", "stage": "${stage}", "options": ["红色", "蓝色"],\n "correct": 0, "explanation": "见图。" }]\n`;

test.each([
  ['LF', (text) => text],
  ['CRLF', (text) => `\r\n${text.replaceAll('\n', '\r\n')}`],
  ['a BOM that the editor sends', (text) => `\uFEFF${text}`],
])('a quick fix changes just the fault, with %s', async (_, spell) => {
  const editor = await startEditor(tempProject());
  await editor.check(QUIZ, spell(wideQuiz('Pre')));
  const [diagnostic] = editor.shown(QUIZ);
  expect(editor.textAt(QUIZ, diagnostic.range)).toBe('"Pre"');
  const [fix] = await editor.actions(QUIZ, 'Pre', 'quickfix');
  expect(fix).toMatchObject({
    title: 'Write "pre"',
    isPreferred: true,
    diagnostics: [diagnostic],
    edit: { documentChanges: [{ textDocument: { version: 1 }, edits: [{ newText: 'p' }] }] },
  });
  await editor.apply(fix);
  expect(editor.text(QUIZ)).toBe(spell(wideQuiz('pre')));
  expect(await editor.diagnostics(QUIZ)).toEqual([]);
});

test('an editor that takes no versions gets plain changes, from anywhere on the line', async () => {
  const editor = await startEditor(tempProject(), {
    capabilities: { textDocument: { codeAction: ACTION_LITERALS } },
  });
  await editor.open(QUIZ, wideQuiz('Pre'));
  const [fix] = await editor.actions(QUIZ, '"question"', 'quickfix');
  expect(Object.keys(fix.edit)).toEqual(['changes']);
  await editor.apply(fix);
  expect(editor.text(QUIZ)).toBe(wideQuiz('pre'));
});

test('an unsafe fix is marked, and takes the translations along', async () => {
  const late = { 0: { stage: 'check' }, 1: { stage: 'pre' } };
  const editor = await startEditor(
    tempProject({ [QUIZ]: quiz('a', late), 'quiz.fr.json': quiz('fr', late) }),
  );
  await editor.check(QUIZ);
  const { range } = editor.shown(QUIZ)[0];
  const [fix] = await editor.request('codeAction', QUIZ, {
    range,
    context: { diagnostics: [], only: ['quickfix'] },
  });
  expect(fix).toMatchObject({
    title: expect.stringMatching(/, also in 1 translation \(unsafe\)$/),
    isPreferred: false,
  });
  await editor.apply(fix);
  for (const name of [QUIZ, 'quiz.fr.json'])
    expect(JSON.parse(editor.text(name)).questions.map(({ stage }) => stage)).toEqual([
      'pre',
      'check',
      'check',
    ]);
});

test('a syntax fault has its quick fix', async () => {
  const editor = await startEditor(tempProject());
  await editor.open(QUIZ, wideQuiz('pre').replace('"蓝色"]', '"蓝色",]'));
  await editor.apply((await editor.actions(QUIZ, ',]', 'quickfix'))[0]);
  expect(editor.text(QUIZ)).toBe(wideQuiz('pre'));
});

test.each([FIX_ALL, 'source.fixAll', 'source'])('%s does what --fix does', async (kind) => {
  const faulty = json(
    quiz('a', { 0: { stage: 'PRE' }, 1: { explanation: 'Padded. ' }, 2: { stage: 'Check' } }),
  );
  const project = tempProject({ [QUIZ]: faulty.replace(/\n}\n$/, ',\n}\n') });
  const editor = await startEditor(project);
  await editor.open(QUIZ);
  const actions = await editor.actions(QUIZ, '{', kind);
  expect(actions).toMatchObject([{ kind: FIX_ALL }]);
  expect(actions[0].edit.documentChanges[0].edits).toHaveLength(3);
  await editor.apply(actions[0]);
  await project.run('--fix');
  expect(editor.text(QUIZ)).toBe(project.read(QUIZ));
  expect(await editor.diagnostics(QUIZ)).toMatchObject([{ code: 'no-stray-characters' }]);
  expect(await editor.actions(QUIZ, '{', kind)).toEqual([]);
});

test('a baselined finding has its quick fix, but is no part of fixing all', async () => {
  const project = tempProject({ [QUIZ]: wideQuiz('Pre') });
  await project.run('baseline');
  const editor = await startEditor(project);
  await editor.open(QUIZ);
  const kinds = (await editor.actions(QUIZ, 'Pre')).map(({ kind }) => kind);
  expect(kinds).toEqual(['quickfix']);
});
