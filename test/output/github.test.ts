import { expect, test } from 'vitest';
import { runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { commandsIn } from './runner.js';
import { diagnostic, range, render, threeFindings } from './samples.js';

test('annotates the broken first and the warnings last, with paths from the top of the repository', async () => {
  const project = tempProject(threeFindings);
  project.git('init');
  const { code, stdout } = await runCli(['--format', 'github'], { cwd: project.path('course') });
  const commands = commandsIn(stdout);
  expect(code).toBe(1);
  expect(commands.map(({ name, file }) => [name, file])).toEqual([
    ['error', 'course/c d/quiz.json'],
    ['error', 'course/b/quiz.json'],
    ['warning', 'course/a/quiz.json'],
  ]);
  const { line, col, endColumn, title, message } = commands[0];
  const text = project.read('course/c d/quiz.json').split('\n')[line - 1];
  expect(text.slice(col - 1, endColumn - 1)).toBe('4');
  expect(title).toBe('quiz-lint (correct-index-in-range)');
  expect(message).toMatch(/^course\/c d\/quiz.json:\d+:\d+: "correct" is 4.*\nhelp: /);
});

test('prints nothing for a clean run, and an error for a failure', async () => {
  const project = tempProject({ 'quiz.json': quiz('a') });
  expect(await project.run('--format', 'github')).toEqual({ code: 0, stdout: '', stderr: '' });
  const { stdout } = await project.run('--format', 'github', 'gone.json');
  expect(commandsIn(stdout)).toMatchObject([
    { name: 'error', message: expect.stringContaining('gone.json') },
  ]);
});

test('gives no columns for a range of several lines', () => {
  const [command] = commandsIn(render('github', [diagnostic({ range: range(2, 5, 4, 1) })]));
  expect(command).toMatchObject({ line: '2', endLine: '4' });
  expect(command).not.toHaveProperty('col');
});

test("a file's name survives the runner's decoding", () => {
  const file = 'a,line=9::b%0A\r\n.json';
  expect(commandsIn(render('github', [diagnostic({ file })]))).toMatchObject([{ file, line: '1' }]);
});

test('cuts a message to the length that GitHub keeps', () => {
  const [{ message }] = commandsIn(render('github', [diagnostic({ message: '%'.repeat(9000) })]));
  expect(message).toHaveLength(4096);
});
