import { expect, test } from 'vitest';
import { commandsIn } from '../output/runner.js';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { pullRequest, runActionIn, shallowCheckout } from './support.js';

const lesson = (changes = {}, count = 3) => ({ 'a/quiz.json': quiz('a', changes, count) });

function runner(before, after) {
  const { url, merge, payload, base } = pullRequest(before, after);
  const { root } = shallowCheckout(url, merge);
  return (inputs = {}, event = 'pull_request') =>
    runActionIn(root, inputs, { event, payload: { ...payload, before: base } });
}

test('marks a changed answer on a pull request, and fails only with fail-on', async () => {
  const run = runner(lesson(), lesson({ 1: { correct: 3 } }));
  const plain = await run();
  expect(plain).toMatchObject({ code: 0, outputs: { errors: '0', warnings: '0', files: '1' } });
  expect(commandsIn(plain.stdout)).toMatchObject([
    {
      name: 'notice',
      file: 'a/quiz.json',
      message: 'a/quiz.json:26:18: another option is now keyed: was "Green", now "White"',
    },
  ]);
  expect(plain.summary).toMatch(/### What changed in the quizzes[^]*\| Green \| White \|/);
  expect(await run({ 'fail-on': 'question-removed, answer-changed', 'changed-only': true })).toMatchObject({
    code: 1,
    outputs: plain.outputs,
    errors: [{ message: '1 answer changed, and fail-on names answer-changed.' }],
  });
  expect((await run({ 'fail-on': 'question-removed' })).code).toBe(0);
  expect(await run({}, 'push')).toMatchObject({ code: 0, notices: [] });
  expect((await run({ 'fail-on': 'answer-changed' }, 'push')).code).toBe(1);
});

test('what cannot be compared changes the verdict only with fail-on', async () => {
  const run = runner({ 'a/quiz.json': '{' }, lesson());
  expect(await run()).toMatchObject({
    code: 0,
    summary: expect.stringContaining('not everything could be compared'),
  });
  expect((await run({ 'fail-on': 'answer-changed' })).code).toBe(2);
});

test('fail-on needs a base and a known kind', async () => {
  const { root } = tempProject(lesson());
  expect((await runActionIn(root, {}, { event: 'pull_request' })).code).toBe(0);
  expect(await runActionIn(root, { 'fail-on': 'answer-changed' }, { event: 'pull_request' })).toMatchObject({
    code: 2,
    errors: [{ message: expect.stringContaining("fail-on can't be checked") }],
  });
  expect(await runActionIn(root, { 'fail-on': 'answers' })).toMatchObject({
    code: 2,
    errors: [{ message: expect.stringContaining('takes answer-changed, ') }],
  });
});

test("stays within GitHub's limits", async () => {
  const options = ['&'.repeat(200), '<'.repeat(200), '>'];
  const keyed = (correct) => lesson(Array(1000).fill({ options, correct, explanation: '' }), 1000);
  const { notices, stdout, summary } = await runner(keyed(0), { ...keyed(1), '.gitignore': 'x' })();
  expect(notices).toHaveLength(10);
  expect(stdout).toContain('::group::991 more changed answers');
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/no room here for \d+ of them/);
});
