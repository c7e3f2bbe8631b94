import { existsSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { threeFindings } from '../output/samples.js';
import { tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import { commit, runActionIn } from './support.js';

const lessons = (count, changes) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`l${index}/quiz.json`, quiz(`l${index}`, changes)]),
  );

test('a clean project passes, with its figures in the outputs and the summary', async () => {
  const run = await runActionIn(tempProject(lessons(2)).root);
  expect(run).toMatchObject({ code: 0, errors: [], warnings: [], notices: [] });
  expect(run.outputs).toEqual({ errors: '0', warnings: '0', files: '2' });
  expect(run.summary).toMatch(
    /passed\n\nNo findings in 2 files \(6 questions\)\.\n\n\*\*Guessability:\*\* 6 questions are too few/,
  );
});

test('a run without the preset latest mentions it once, with no annotation', async () => {
  const project = tempProject(lessons(2));
  const run = await runActionIn(project.root);
  for (const text of [run.stdout, run.summary])
    expect(text.match(/^The preset .*latest.*$/gm)).toHaveLength(1);
  expect(run.notices).toEqual([]);
  const withLatest = await runActionIn(
    project.write({ 'quiz-lint.config.json': { presets: ['latest'] } }).root,
  );
  expect(withLatest.stdout + withLatest.summary).not.toContain('latest');
});

test('with working-directory, annotations and links still start at the top of the repository', async () => {
  const project = tempProject({ ...threeFindings, 'other/quiz.json': '{' });
  project.git('init');
  const sha = commit(project);
  const env = { GITHUB_SHA: sha, GITHUB_SERVER_URL: 'https://example.invalid', GITHUB_REPOSITORY: 'a/b' };
  const run = await runActionIn(project.root, { 'working-directory': 'course' }, { env });
  expect(run).toMatchObject({ code: 1, outputs: { errors: '2', warnings: '1', files: '3' } });
  expect(run.errors.map(({ file }) => file)).toEqual(['course/c d/quiz.json', 'course/b/quiz.json']);
  expect(run.summary).toContain(`(https://example.invalid/a/b/blob/${sha}/course/b/quiz.json#L`);
  expect(project.git('status', '--porcelain', '--ignored')).toBe('');
});

test('annotates ten of each level, and leaves the rest to the log and the summary', async () => {
  const run = await runActionIn(tempProject(lessons(12, { 1: longAnswer, 2: { explanation: '' } })).root);
  expect([run.errors.length, run.warnings.length]).toEqual([10, 10]);
  expect(run.stdout).toMatch(/::group::4 more findings\n(?:l\d+\/quiz.json:.*\n){4}::endgroup::/);
  expect(run.summary.match(/^\| (?:error|warning) /gm)).toHaveLength(24);
  expect(run.summary).toContain('`quiz-lint baseline`');
});

test('max-warnings fails only past its number', async () => {
  const { root } = tempProject(lessons(2, { 1: { explanation: '' } }));
  expect((await runActionIn(root)).code).toBe(0);
  expect((await runActionIn(root, { 'max-warnings': 2 })).code).toBe(0);
  const run = await runActionIn(root, { 'max-warnings': 0 });
  expect(run).toMatchObject({ code: 1, errors: [{ message: '2 warnings, but max-warnings is 0.' }] });
  expect(run.summary).toContain('quiz-lint failed');
});

test('max-score fails a guessable course even where the baseline accepts its findings', async () => {
  const project = tempProject(lessons(12, { 0: longAnswer, 1: longAnswer, 2: longAnswer }));
  await project.run('baseline');
  expect((await runActionIn(project.root)).code).toBe(0);
  expect((await runActionIn(project.root, { 'max-score': 1 })).code).toBe(0);
  const run = await runActionIn(project.root, { 'max-score': 0.4 });
  expect(run).toMatchObject({
    code: 1,
    errors: [{ message: expect.stringContaining('max-score is 40.0%') }],
  });
  expect(run.summary).toContain('A learner who knows nothing scores 100.0%');
});

test('mentions stale baseline entries, and passes', async () => {
  const project = tempProject(lessons(1, { 1: longAnswer }));
  await project.run('baseline');
  const run = await runActionIn(project.write(lessons(1)).root);
  expect(run).toMatchObject({ code: 0, notices: [expect.stringContaining('1 baseline entry is stale')] });
});

test('config names the config file', async () => {
  const project = tempProject({
    ...lessons(1, { 1: longAnswer }),
    'lax.json': { rules: { 'option-length-balance': 'off' } },
  });
  expect((await runActionIn(project.root, { config: 'lax.json' })).code).toBe(0);
});

test.each([
  ['a b', 2],
  ['a\nb\n', 2],
  ['a b\r\n\r\n  my lessons\r\n', 3],
  ['my lessons', 1],
  [`a "my lessons" 'my lessons/*.json' it's`, 3],
  ['*/quiz.json', 4],
])('the paths %j select %i files', async (paths, count) => {
  const names = ['a', 'b', 'my lessons', "it's"];
  const project = tempProject(Object.fromEntries(names.map((name) => [`${name}/quiz.json`, quiz(name)])));
  expect(await runActionIn(project.root, { paths })).toMatchObject({
    code: 0,
    outputs: { files: String(count) },
  });
});

test('a missing path fails the run, and the others are still reported', async () => {
  const run = await runActionIn(tempProject(threeFindings).root, { paths: 'gone course' });
  expect(run).toMatchObject({ code: 2, outputs: { files: '3' } });
  expect(run.errors[0].message).toBe("can't read gone: no such file or folder");
  expect(run.summary).toContain("> can't read gone");
});

test.each([
  [{ 'max-warnings': '-1' }, 'the input "max-warnings" takes a whole number from 0, not "-1"'],
  [{ 'max-score': '40' }, 'the input "max-score" takes a share from 0 to 1, such as 0.4, not "40"'],
  [{ 'changed-only': 'yes' }, 'the input "changed-only" takes true or false, not "yes"'],
  [{ 'working-directory': 'gone' }, 'the input "working-directory" takes a folder that exists, not "gone"'],
  [{ paths: '"l0' }, 'the input "paths" takes paths that are bare or wholly in quotes'],
  [{ config: 'gone.json' }, "can't read gone.json"],
  [{ 'sarif-file': 'l0/quiz.json' }, 'sarif-file would overwrite l0/quiz.json'],
  [{ 'sarif-file': 'l0' }, "can't write l0: it is a folder"],
])('refuses %j', async (inputs, message) => {
  const run = await runActionIn(tempProject(lessons(1)).root, inputs);
  expect(run).toMatchObject({ code: 2, errors: [{ message: expect.stringContaining(message) }] });
  expect(run.summary).toMatch(/^## ❌ quiz-lint could not finish/);
});

test('says so where the checkout was forgotten', async () => {
  expect((await runActionIn(tempProject().root)).errors[0].message).toContain('add actions/checkout');
});

describe('sarif-file', () => {
  test('is written on a run that fails too, in the working directory', async () => {
    const project = tempProject(threeFindings);
    await runActionIn(project.root, { 'working-directory': 'course', 'sarif-file': 'out/lint.sarif' });
    expect(project.readJson('course/out/lint.sarif').runs[0].results).toHaveLength(3);
  });

  test('replaces a link, and leaves what it points at', async () => {
    const project = tempProject({ ...lessons(1), 'deploy.sh': 'precious' });
    symlinkSync('deploy.sh', project.path('lint.sarif'));
    await runActionIn(project.root, { 'sarif-file': 'lint.sarif' });
    expect(project.read('deploy.sh')).toBe('precious');
    expect(project.readJson('lint.sarif').version).toBe('2.1.0');
  });
});

test.each([
  ['pull_request', 'stranger/course', true],
  ['pull_request_target', 'owner/course', true],
  ['pull_request_target', 'stranger/course', false],
  ['pull_request_target', undefined, false],
  ['workflow_run', 'owner/course', true],
  ['workflow_run', 'stranger/course', false],
])('on %s from %s, plugins run: %s', async (event, name, runs) => {
  const project = tempProject({
    ...lessons(1),
    'quiz-lint.config.json': { plugins: ['./plugin.mjs'] },
    'plugin.mjs': `import { writeFileSync } from 'node:fs';
      writeFileSync(import.meta.dirname + '/ran', '');
      export default { name: 'house', apiVersion: 1, rules: [] };`,
  });
  const payload = {
    repository: { full_name: 'owner/course' },
    pull_request: { head: { repo: { full_name: name } } },
    workflow_run: { head_repository: { full_name: name } },
  };
  const run = await runActionIn(project.root, {}, { event, payload });
  expect(run.code).toBe(0);
  expect(existsSync(project.path('ran'))).toBe(runs);
  expect(run.notices).toEqual(runs ? [] : [expect.stringContaining('No plugin')]);
});
