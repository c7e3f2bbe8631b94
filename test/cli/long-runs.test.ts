import { expect, test } from 'vitest';
import { runCli, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';

const lessons = (name, count, changes) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${name}${index}/quiz.json`, quiz(name + index, changes)]),
  );
const badIndex = { 2: { correct: 9 } };
const course = { ...lessons('a', 5, badIndex), ...lessons('b', 30, { 1: longAnswer }) };

const onTerminal = (project, ...args) => runCli(['--no-color', ...args], { cwd: project.root, columns: 100 });
const framedRules = (text) => [...text.matchAll(/^(?:error|warning)\[(.*?)\]/gm)].map(([, rule]) => rule);

test('a terminal gets the first findings of each rule, then all that is broken', async () => {
  const { stdout, code } = await onTerminal(tempProject(course));
  expect(framedRules(stdout)).toEqual([
    ...Array(3).fill('option-length-balance'),
    ...Array(5).fill('correct-index-in-range'),
  ]);
  expect(stdout).toContain('… and 27 more findings of option-length-balance in 27 files\n');
  expect(stdout).toMatch(/Found 35 errors.*\n +--show-all +also shows the 27 findings left out/);
  expect(code).toBe(1);
});

test('--show-all, a pipe, a file and another format get everything', async () => {
  const project = tempProject(course);
  await onTerminal(project, '--output-file', 'out.txt');
  const whole = [(await onTerminal(project, '--show-all')).stdout, (await project.run()).stdout];
  for (const text of [...whole, project.read('out.txt')]) {
    expect(framedRules(text)).toHaveLength(35);
    expect(text).not.toContain('--show-all');
  }
  expect((await onTerminal(project, '--format', 'compact')).stdout.match(/error\[/g)).toHaveLength(35);
});

test('a short run is not cut', async () => {
  const { stdout } = await onTerminal(tempProject(lessons('b', 20, { 1: longAnswer })));
  expect(framedRules(stdout)).toHaveLength(20);
});

test('one lesson is not cut, with its translation', async () => {
  const long = quiz('a', Array(30).fill({ explanation: '' }), 30);
  const project = tempProject({ ...course, 'one/quiz.json': long, 'one/quiz.de.json': long });
  const { stdout } = await onTerminal(project, 'one');
  expect(framedRules(stdout).filter((rule) => rule === 'no-empty-explanation')).toHaveLength(60);
});

test('a flood of one broken rule is cut, and hides no other', async () => {
  const { stdout } = await onTerminal(tempProject({ ...lessons('a', 60, badIndex), 'z/quiz.json': '{' }));
  expect(framedRules(stdout)).toHaveLength(40);
  expect(stdout).toContain('z/quiz.json');
  expect(stdout).toContain('… and 21 more findings of correct-index-in-range');
});

test("a rule's errors are shown before its warnings", async () => {
  const overrides = [{ files: ['b9/**'], rules: { 'no-empty-explanation': 'error' } }];
  const files = lessons('b', 30, { 1: { explanation: '' } });
  const { stdout } = await onTerminal(tempProject({ ...files, 'quiz-lint.config.json': { overrides } }));
  expect(stdout).toMatch(/^error\[no-empty-explanation\].*\n.*b9\/quiz\.json/);
});
