import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { startEditor } from './client.js';

const QUIZ = 'quiz.json';
const fixable = quiz('a', { 0: { stage: 'Pre' } });
const codeOf = (request) => request.catch(({ code }) => code);

test('before "initialize", requests get -32002 and notifications are dropped', async () => {
  const editor = await startEditor(tempProject({ [QUIZ]: fixable }), {
    async beforeInitialize(early) {
      await early.open(QUIZ);
      expect(await codeOf(early.hints(QUIZ))).toBe(-32002);
      expect(await codeOf(early.connection.sendRequest('shutdown'))).toBe(-32002);
    },
  });
  expect(await editor.hints(QUIZ)).toBeNull();
  expect(await codeOf(editor.connection.sendRequest('initialize', { capabilities: {} }))).toBe(-32600);
});

test('after "shutdown", requests get -32600, and "exit" still works', async () => {
  const editor = await startEditor(tempProject({ [QUIZ]: fixable }));
  await editor.check(QUIZ);
  expect(await editor.connection.sendRequest('shutdown')).toBeNull();
  expect(await codeOf(editor.hints(QUIZ))).toBe(-32600);
  expect(await codeOf(editor.connection.sendRequest('shutdown'))).toBe(-32600);
  await editor.connection.sendNotification('exit');
  expect(await editor.exit).toEqual([0, null]);
});

test('an editor that takes no code action literals gets commands that apply the edit', async () => {
  const editor = await startEditor(tempProject(), { capabilities: { workspace: { applyEdit: true } } });
  await editor.check(QUIZ, fixable);
  const [fix] = await editor.actions(QUIZ, 'Pre');
  expect(fix).toEqual({ title: 'Write "pre"', command: expect.any(String), arguments: expect.any(Array) });
  expect(editor.server.capabilities).toMatchObject({
    codeActionProvider: true,
    executeCommandProvider: { commands: [fix.command] },
  });
  const execute = (command) => editor.connection.sendRequest('workspace/executeCommand', command);

  editor.connection.onRequest('workspace/applyEdit', () => ({ applied: false, failureReason: 'too late' }));
  await expect(execute(fix)).rejects.toThrow('too late');
  expect(await codeOf(execute({ command: fix.command }))).toBe(-32602);

  editor.connection.onRequest('workspace/applyEdit', (params) =>
    editor.apply(params).then(() => ({ applied: true })),
  );
  await execute(fix);
  expect(JSON.parse(editor.text(QUIZ))).toEqual(quiz('a'));
});

test('an editor that can apply no edit gets no actions', async () => {
  const editor = await startEditor(tempProject(), { capabilities: {} });
  await editor.check(QUIZ, fixable);
  expect(editor.server.capabilities.codeActionProvider).toBe(false);
  expect(await editor.actions(QUIZ, 'Pre')).toEqual([]);
});
