import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planFixes } from '../../src/engine/fix.js';
import { openWorkspace } from '../../src/project/workspace.js';
import { executable, hasProgram, runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';

const lettered = (name = 'a') => quiz(name, { 1: { correct: 'B' } });
const misplaced = (options, more = {}) => quiz('a', { 1: { options, correct: 2, ...more } });
const english = misplaced(['Amber', 'All of the above', 'Black', 'White']);
const chinese = misplaced(['琥珀色', '以上都对', '黑色', '白色']);

describe('flags', () => {
  const files = { 'quiz.json': quiz('a', { 1: { correct: 'B' }, 2: { correct: '2' } }) };

  test('the output says what each flag repairs', async () => {
    const { stdout } = await tempProject(files).run();
    expect(stdout).toMatch(/--fix +repairs 1\n +--unsafe-fixes +repairs 1 more/);
  });

  test('--fix makes the safe fixes alone, and --unsafe-fixes all', async () => {
    const project = tempProject(files);
    expect(await project.lint('--fix')).toMatchObject({
      code: 1,
      stderr: 'Made 1 fix in 1 file.\n',
      diagnostics: [{ pointer: '/questions/2/correct' }],
    });
    expect((await project.run('--unsafe-fixes')).code).toBe(0);
    expect(project.readJson('quiz.json')).toEqual(quiz('a'));
  });

  test.skipIf(!hasProgram('git'))('--diff writes nothing, and prints a patch that applies', async () => {
    const project = tempProject({
      'my lesson/quiz.json': JSON.stringify(lettered(), null, 1).replaceAll('\n', '\r\n'),
    });
    const { stdout, code } = await project.run('--diff');
    expect([code, project.readJson('my lesson/quiz.json')]).toEqual([1, lettered()]);
    execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: project.root, input: stdout });
    expect(project.readJson('my lesson/quiz.json')).toEqual(quiz('a'));
  });

  test('standard input comes back fixed, or as it was', async () => {
    const cwd = tempProject().root;
    expect((await runCli(['--fix', '-'], { cwd, stdin: JSON.stringify(lettered()) })).stdout).toBe(
      JSON.stringify(quiz('a')),
    );
    expect(await runCli(['--fix', '-'], { cwd, stdin: '{ oops' })).toMatchObject({
      code: 1,
      stdout: '{ oops',
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('what the baseline accepts is left alone, and the output says how to fix it', async () => {
    const project = tempProject({ 'quiz.json': lettered() });
    await project.run('baseline');
    expect((await project.run('--fix')).stderr).toContain('--no-baseline');
    expect(project.readJson('quiz.json')).toEqual(lettered());
    await project.run('--fix', '--no-baseline');
    expect(project.readJson('quiz.json')).toEqual(quiz('a'));
  });

  test('a repeated key is not renamed, and stops no other fix', async () => {
    const project = tempProject({
      'quiz.json': JSON.stringify(lettered()).replace('"question"', '"q":"One?","q"'),
    });
    expect(await project.lint('--fix')).toMatchObject({
      code: 1,
      stderr: 'Made 1 fix in 1 file.\n',
      summary: { fixable: 0 },
    });
  });

  test('UTF-16 becomes UTF-8, and what that uncovers is fixed too', async () => {
    const project = tempProject({
      'quiz.json': Buffer.from(`\uFEFF${JSON.stringify(lettered('中文'))}`, 'utf16le'),
    });
    expect((await project.run('--fix')).code).toBe(0);
    expect(project.read('quiz.json')).toBe(JSON.stringify(quiz('中文')));
  });
});

describe('a fix that reorders', () => {
  test('moves the translations too, even where only the source is named', async () => {
    const project = tempProject({ 'quiz.json': english, 'quiz.zh.json': chinese });
    expect((await project.run('--unsafe-fixes', 'quiz.json')).code).toBe(0);
    expect(project.readJson('quiz.json').questions[1]).toMatchObject({
      options: ['Amber', 'Black', 'White', 'All of the above'],
      correct: 1,
    });
    expect(project.readJson('quiz.zh.json').questions[1]).toMatchObject({
      options: ['琥珀色', '黑色', '白色', '以上都对'],
      correct: 1,
    });
  });

  test('puts the stages of a translation in order, pairing by id', async () => {
    const source = quiz('a', { 0: { id: 'x', stage: 'post' }, 1: { id: 'y', stage: 'pre' }, 2: { id: 'z' } });
    const project = tempProject({
      'quiz.json': source,
      'quiz.fr.json': { questions: source.questions.toReversed() },
    });
    await project.run('--unsafe-fixes');
    for (const name of ['quiz.json', 'quiz.fr.json'])
      expect(project.readJson(name).questions.map(({ id }) => id)).toEqual(['y', 'z', 'x']);
  });

  test.each([
    ['out of step', { 'quiz.zh.json': misplaced(['琥珀色', '以上都对', '黑色', '白色'], { correct: 0 }) }],
    [
      'names a slot',
      { 'quiz.zh.json': misplaced(['琥珀色', '以上都对', '黑色', '白色'], { explanation: '选项 C 正确。' }) },
    ],
    ['fault of the file', { 'quiz.zh.json': '{' }],
    ['is ignored', { 'quiz.zh.json': chinese, 'quiz-lint.config.json': { ignore: ['*.zh.json'] } }],
  ])('is withheld, and not advertised, where a translation: %s', async (reason, files) => {
    const project = tempProject({ 'quiz.json': english, ...files });
    const { diagnostics } = await project.lint('--unsafe-fixes');
    const finding = diagnostics.find(({ file }) => file === 'quiz.json');
    expect(finding.help).toContain(reason);
    expect(finding.fix).toBeUndefined();
    expect(project.readJson('quiz.json')).toEqual(english);
  });

  test('is not made in a translation alone', async () => {
    const project = tempProject({ 'quiz.json': english, 'quiz.zh.json': chinese });
    await project.run('--unsafe-fixes', 'quiz.zh.json');
    expect([project.readJson('quiz.json'), project.readJson('quiz.zh.json')]).toEqual([english, chinese]);
  });
});

describe('writing', () => {
  test('keeps the mode and follows a link', async () => {
    const project = tempProject({ 'store/data.txt': lettered() });
    chmodSync(project.path('store/data.txt'), 0o640);
    symlinkSync('store/data.txt', project.path('quiz.json'));
    await project.run('--fix');
    expect(lstatSync(project.path('quiz.json')).isSymbolicLink()).toBe(true);
    expect(statSync(project.path('store/data.txt')).mode & 0o777).toBe(0o640);
    expect(project.readJson('store/data.txt')).toEqual(quiz('a'));
  });

  test('a read-only translation keeps its source as it is, and other lessons are still fixed', async () => {
    const project = tempProject({
      'a/quiz.json': english,
      'a/quiz.zh.json': chinese,
      'b/quiz.json': lettered('b'),
    });
    chmodSync(project.path('a/quiz.zh.json'), 0o444);
    expect(await project.run('--unsafe-fixes')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("can't write a/quiz.zh.json: it is read-only"),
    });
    expect([project.readJson('a/quiz.json'), project.readJson('b/quiz.json')]).toEqual([english, quiz('b')]);
    expect(readdirSync(project.path('a'))).toEqual(['quiz.json', 'quiz.zh.json']);
  });

  test('is refused where the file changed since it was read', async () => {
    const project = tempProject({ 'quiz.json': lettered() });
    const workspace = await openWorkspace({ cwd: project.root });
    const { groups } = planFixes(workspace.linter, workspace.selected, { unsafe: false });
    project.write({ 'quiz.json': quiz('newer') });
    expect(workspace.write(groups).failures).toMatchObject([
      { message: expect.stringContaining('changed since it was read') },
    ]);
    expect(project.readJson('quiz.json')).toEqual(quiz('newer'));
  });

  test.skipIf(!hasProgram('bash'))('a write that runs out of room loses nothing', () => {
    const big = quiz('a', { 1: { correct: 'B' } }, 40);
    const project = tempProject({ 'quiz.json': big });
    const { status, stderr } = spawnSync(
      'bash',
      ['-c', 'ulimit -f 1; exec "$0" "$1" --fix', process.execPath, executable],
      { cwd: project.root, encoding: 'utf8' },
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining("can't write quiz.json")]);
    expect([readdirSync(project.root), project.readJson('quiz.json')]).toEqual([['quiz.json'], big]);
  });

  const names = Array.from({ length: 150 }, (_, index) => `l${index}`);
  const manyLessons = () =>
    tempProject(Object.fromEntries(names.map((name) => [`${name}/quiz.json`, lettered(name)])));
  const startFix = (project) =>
    spawn(process.execPath, [executable, '--fix'], { cwd: project.root, stdio: 'ignore' });

  test('two runs at once leave every file fixed', async () => {
    const project = manyLessons();
    expect(
      await Promise.all(
        [startFix(project), startFix(project)].map(async (child) => (await once(child, 'exit'))[0]),
      ),
    ).toEqual([0, 0]);
    for (const name of names)
      expect([readdirSync(project.path(name)), project.readJson(`${name}/quiz.json`)]).toEqual([
        ['quiz.json'],
        quiz(name),
      ]);
  });

  test('a kill leaves each file whole, old or new, and the next run finishes', async () => {
    const project = manyLessons();
    const child = startFix(project);
    const exit = once(child, 'exit');
    while (child.exitCode === null && project.read('l0/quiz.json').includes('"B"'))
      await new Promise(setImmediate);
    child.kill('SIGKILL');
    await exit;
    for (const name of names)
      expect([lettered(name), quiz(name)]).toContainEqual(project.readJson(`${name}/quiz.json`));
    expect(await project.lint('--fix')).toMatchObject({ code: 0, summary: { files: names.length } });
  });
});
