import { spawnSync } from 'node:child_process';
import { describe, expect, test, onTestFinished, vi } from 'vitest';
import { checkout, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import { commit, pullRequest, runActionIn, shallowCheckout } from './support.js';

const broken = (name) => ({ [`${name}/quiz.json`]: quiz(name, { 1: { correct: 4 } }) });
const CHANGED_ONLY = { 'changed-only': true };
const filesOf = ({ errors }) => errors.map(({ file }) => file);

/** Each of main's past, main's present and the pull request has a broken quiz. */
const threeBroken = () => pullRequest(broken('old'), broken('new'), broken('later'));

function runOnMerge({ url, merge, payload }, inputs) {
  return runActionIn(shallowCheckout(url, merge).root, inputs, { event: 'pull_request', payload });
}

describe('changed-only, on a checkout of one commit', () => {
  test.each([
    ['pull_request', 'merge', ({ payload }) => payload],
    ['pull_request', 'head', ({ payload }) => payload],
    ['pull_request_target', 'merge', ({ payload }) => payload],
    ['push', 'merge', ({ base }) => ({ before: base })],
    ['merge_group', 'merge', ({ base }) => ({ merge_group: { base_sha: base } })],
  ])('reports what a %s changes, at its %s commit', async (event, at, payloadOf) => {
    const request = threeBroken();
    const checkout = shallowCheckout(request.url, request[at]);
    const run = await runActionIn(checkout.root, CHANGED_ONLY, { event, payload: payloadOf(request) });
    expect(run).toMatchObject({ code: 1, notices: [], outputs: { files: '1' } });
    expect(filesOf(run)).toEqual(['new/quiz.json']);
    expect(run.summary).toContain('in 1 changed file');
    expect(checkout.git('status', '--porcelain', '--ignored') + checkout.git('for-each-ref')).toBe('');
  });

  test('passes a pull request that touches no quiz, whatever the course scores', async () => {
    const request = pullRequest(
      { ...broken('old'), 'easy/quiz.json': quiz('easy', [longAnswer, longAnswer, longAnswer]) },
      { 'README.md': 'Hello' },
    );
    const run = await runOnMerge(request, { ...CHANGED_ONLY, 'max-score': 0, 'max-warnings': 0 });
    expect(run).toMatchObject({
      code: 0,
      stdout: 'No quiz changed.\n',
      outputs: { errors: '0', files: '0' },
    });
  });

  test('scores the whole course, and not the change alone', async () => {
    const easy = { 'easy/quiz.json': quiz('easy', Array(30).fill(longAnswer), 30) };
    const run = await runOnMerge(pullRequest(easy, { 'new/quiz.json': quiz('new') }), {
      ...CHANGED_ONLY,
      'max-score': 0.5,
    });
    expect(run).toMatchObject({ code: 1, outputs: { errors: '0', files: '1' } });
    expect(run.errors[0].message).toContain('max-score');
  });

  test('takes in the translations of a changed source, under working-directory', async () => {
    const request = pullRequest(
      { ...broken('course/old'), 'course/a/quiz.json': quiz('a'), 'course/a/quiz.de.json': quiz('a') },
      { 'course/a/quiz.json': quiz('a', { 1: { correct: 3 } }) },
    );
    const run = await runOnMerge(request, { ...CHANGED_ONLY, 'working-directory': 'course' });
    expect(run).toMatchObject({
      code: 0,
      outputs: { files: '2' },
      warnings: [{ file: 'course/a/quiz.de.json' }],
    });
  });

  test.each([
    ['push', { before: '0'.repeat(40) }, 'the push creates its branch'],
    ['push', { before: '1'.repeat(40) }, "the base commit 1111111 can't be fetched"],
    ['push', { before: '--help' }, 'this push event names no commit'],
    ['push', 'not JSON', 'this push event names no commit'],
    ['schedule', {}, 'this schedule event names no commit'],
    [
      'pull_request_target',
      { pull_request: { head: { sha: '1'.repeat(40) } } },
      'the checkout is not the pull request',
    ],
  ])('lints everything and says why, on %s with %j', async (event, payload, reason) => {
    const { url, merge } = threeBroken();
    const run = await runActionIn(shallowCheckout(url, merge).root, CHANGED_ONLY, { event, payload });
    expect(run).toMatchObject({
      code: 1,
      outputs: { files: '3' },
      notices: [expect.stringContaining(reason)],
    });
    expect(run.summary).toContain('Linted everything');
  });
});

test('changed-only lints everything outside a repository', async () => {
  const run = await runActionIn(tempProject(broken('a')).root, CHANGED_ONLY);
  expect(run).toMatchObject({ code: 1, notices: [expect.stringContaining('no repository')] });
});

test('fetching the base leaves a full history full', async () => {
  const { url, base, head } = threeBroken();
  const clone = tempProject();
  clone.git('clone', '--single-branch', '--branch', 'topic', url, '.');
  const payload = { pull_request: { base: { sha: base }, head: { sha: head } } };
  const run = await runActionIn(clone.root, CHANGED_ONLY, { event: 'pull_request', payload });
  expect(filesOf(run)).toEqual(['new/quiz.json']);
  expect(clone.git('rev-parse', '--is-shallow-repository')).toBe('false\n');
});

test('without changed-only, the changed files get the annotations first', async () => {
  const old = Object.assign({}, ...Array.from({ length: 11 }, (_, index) => broken(`a${index}`)));
  const run = await runOnMerge(
    pullRequest(old, { 'y/quiz.json': quiz('y', { 1: longAnswer }), ...broken('z') }),
  );
  expect(filesOf(run).slice(0, 3)).toEqual(['z/quiz.json', 'y/quiz.json', 'a0/quiz.json']);
  expect(run.summary.match(/\(changed\)/g)).toHaveLength(2);
});

test('points out a change that edits the config', async () => {
  const lax = { rules: { 'correct-index-in-range': 'off' } };
  const run = await runOnMerge(pullRequest({}, { ...broken('new'), 'quiz-lint.config.json': lax }));
  expect(run).toMatchObject({ code: 0, notices: [expect.stringContaining('edits quiz-lint.config.json')] });
});

test.each([
  ['.gitignore', 'new/'],
  ['house.json', {}],
])('points out a change that edits %s', async (name, content) => {
  const before = {
    'quiz-lint.config.json': { schema: 'house.json' },
    'house.json': { title: 'x' },
    'a/quiz.json': quiz('a'),
  };
  const run = await runOnMerge(pullRequest(before, { [name]: content }));
  expect(run).toMatchObject({ code: 0, notices: [expect.stringContaining(`edits ${name}`)] });
});

test('points out a change that deletes the config', async () => {
  const project = tempProject({ 'quiz-lint.config.json': {}, 'a/quiz.json': quiz('a') });
  project.git('init');
  project.git('add', '.');
  project.git('commit', '-m', 'start');
  const before = project.git('rev-parse', 'HEAD').trim();
  project.git('rm', 'quiz-lint.config.json');
  project.git('commit', '-m', 'drop');
  const { notices } = await runActionIn(project.root, {}, { event: 'push', payload: { before } });
  expect(notices).toEqual([expect.stringContaining('edits quiz-lint.config.json')]);
});

test('points out an edited config before its plugin runs, and a plugin that exits is no success', () => {
  const project = tempProject();
  project.git('init');
  const before = commit(project, { 'a/quiz.json': quiz('a') });
  commit(project, { 'quiz-lint.config.json': { plugins: ['./quit.mjs'] }, 'quit.mjs': 'process.exit(0);' });
  const event = tempProject({ event: { before } }).path('event');
  const { status, stdout } = spawnSync(process.execPath, [`${checkout}/dist/action.cjs`], {
    cwd: project.root,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, GITHUB_EVENT_NAME: 'push', GITHUB_EVENT_PATH: event },
  });
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /^::notice.*edits quit.mjs.*\n::notice.*edits quiz-lint.config.json.*\n::error.*a plugin ended/,
  );
});

test('points out a quiz that is renamed out of the search', async () => {
  const project = tempProject();
  project.git('init');
  const before = commit(project, { ...broken('a'), 'b/quiz.json': quiz('b') });
  project.git('mv', 'a/quiz.json', 'a/quiz.json.bak');
  commit(project);
  const run = await runActionIn(project.root, CHANGED_ONLY, { event: 'push', payload: { before } });
  expect(run.notices).toEqual(['No longer linted after this change: a/quiz.json (now a/quiz.json.bak).']);
  expect(run.summary).toContain('No longer linted');
});

test('names the cause and the remedy where git refuses the owner of the checkout', async () => {
  const project = tempProject();
  project.git('init');
  const before = commit(project, broken('a'));
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
  vi.stubEnv('GIT_CONFIG_GLOBAL', project.path('none'));
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  const remedy = expect.stringMatching(/dubious ownership.*git config --global --add safe.directory '/);
  const run = await runActionIn(project.root, {}, { event: 'push', payload: { before } });
  expect(run).toMatchObject({ code: 1, notices: [remedy] });
  expect(await project.run('--since', 'HEAD')).toMatchObject({ code: 2, stderr: remedy });
  expect(await project.run()).toMatchObject({ code: 1, stderr: remedy });
});
