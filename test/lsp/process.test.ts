import { expect, test } from 'vitest';
import { editLatency } from '../../scripts/bench/lsp.js';
import { executable, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import { eventually, startEditor } from './client.js';
import { plugin } from './plugin.js';

const withPlugin = (source) =>
  tempProject({
    'quiz-lint.config.json': { plugins: ['./house.mjs'] },
    'house.mjs': source,
    'quiz.json': quiz('a', { 1: longAnswer }),
  });

test.each([
  [[]],
  [['--stdio', `--clientProcessId=${process.pid}`]],
  [['--clientProcessId', `${process.pid}`]],
])('starts with %j, and exits with 0 when asked to', async (args) => {
  const editor = await startEditor(tempProject(), { args });
  await editor.connection.sendRequest('shutdown');
  await editor.connection.sendNotification('exit');
  expect(await editor.exit).toEqual([0, null]);
});

test('what a plugin prints goes to the log, and not into the protocol', async () => {
  const editor = await startEditor(
    withPlugin(
      plugin('check() { process.stdout.write("checking\\r\\n\\r\\n"); }', {
        before: 'console.log("loading");',
      }),
    ),
  );
  expect(await editor.check('quiz.json')).toEqual(['option-length-balance']);
  await eventually(() => editor.log).toMatch(/^loading\nchecking/);
});

test('a rule that throws is told of once, and stops neither the others nor the server', async () => {
  const before = 'setTimeout(() => { throw new Error("late"); }); Promise.reject(new Error("unheard"));';
  const editor = await startEditor(
    withPlugin(plugin('check({ quiz }) { throw new Error(quiz.title.value); }', { before })),
  );
  await editor.check('quiz.json');
  await eventually(() => ['late', 'unheard'].every((word) => editor.log.includes(word))).toBe(true);
  await editor.change('quiz.json', { ...quiz('a', { 1: longAnswer }), title: 'Another' });
  expect(await editor.diagnostics('quiz.json')).toMatchObject([{ code: 'option-length-balance' }]);
  expect(editor.messages).toEqual(['quiz-lint: the rule house/rule failed on quiz.json: Flags']);
});

test('the benchmark gets an answer to each of its edits', async () => {
  const { root } = tempProject({ 'a/quiz.json': quiz('a') });
  const times = await editLatency({ executable, folder: root, file: 'a/quiz.json', edits: 3 });
  expect(times).toEqual([expect.any(Number), expect.any(Number), expect.any(Number)]);
});
