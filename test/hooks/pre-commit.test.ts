import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { INSTALL_TIMEOUT, sourceRepository } from '../package/source.js';
import { checkout, hasProgram, runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { broken, expectGuarded, expectPass, expectRefusal, recipe, repository } from './repository.js';

const CONFIG = '.pre-commit-config.yaml';
const hooks = parse(readFileSync(join(checkout, '.pre-commit-hooks.yaml'), 'utf8'));

test("init's local hook is the published one", async () => {
  const project = tempProject({ 'node_modules/quiz-lint/schema/quiz.schema.json': {} });
  await project.run('init', '--hook');
  expect(parse(project.read(CONFIG)).repos[0].hooks).toEqual([
    { ...hooks[0], description: undefined, language: 'system', entry: `npx --no -- ${hooks[0].entry}` },
  ]);
});

describe.skipIf(!hasProgram('pre-commit'))('pre-commit', { timeout: INSTALL_TIMEOUT }, () => {
  const source = sourceRepository();
  const from = () => ['--from', `${source.path}#${source.commit}`];

  /** The tests share one install of the hook. */
  function hooked(files) {
    const repo = repository(files, { PRE_COMMIT_HOME: join(source.scratch, 'pre-commit') });
    repo.succeed('pre-commit', 'install');
    return repo;
  }
  const systemNode = 'default_language_version:\n  node: system\n';
  const config = (hook = '') =>
    systemNode +
    recipe('hooks.md', 'pre-commit', 'yaml')
      .replace('REF', `'${source.commit}'`)
      .replace('https://github.com/OWNER/quiz-lint', source.path)
      .replace(/ +- id: quiz-lint\n/, (line) => hook || line);

  test("the docs' recipe guards commits", () => {
    expectGuarded(hooked({ [CONFIG]: config() }));
  });

  test('quiz-lint-fix repairs a file, and the next commit passes', () => {
    const repo = hooked({ [CONFIG]: config('      - id: quiz-lint-fix\n') });
    const { code, output } = repo.commit({ 'a/quiz.json': quiz('a', { 1: { stage: 'Check' } }) });
    expect({ code, output }).toEqual({ code: 1, output: expect.stringContaining('files were modified') });
    expect(repo.readJson('a/quiz.json')).toEqual(quiz('a'));
    expectPass(repo.commit());
  });

  test('a flag can be given in args', () => {
    const repo = hooked({ [CONFIG]: config(recipe('hooks.md', 'Flags', 'yaml')) });
    expect(repo.commit({ 'quiz.json': quiz('a', { 1: { explanation: '' } }) })).toMatchObject({
      code: 1,
      output: expect.stringContaining('--max-warnings is 0'),
    });
  });

  test('after init, only a new fault stops a commit', async () => {
    const repo = hooked({ [CONFIG]: systemNode, 'old/quiz.json': broken('old') });
    const { stdout } = await repo.run('init', '--hook', '--baseline', ...from());
    expect(stdout).not.toContain('pre-commit install');
    expect(expectPass(repo.commit())).toContain('Passed');
    const refused = repo.commit({ 'new/quiz.json': broken('new') });
    expectRefusal(refused, 'new/quiz.json');
    expect(refused.output).not.toContain('old/quiz.json');
  });

  test('after init in a subfolder with its own file names, the hook follows the config', async () => {
    const repo = hooked({
      [CONFIG]: systemNode,
      'my course/quiz-lint.config.json': { files: ['tests/*.json'] },
      'my course/tests/a.json': quiz('a'),
      'app/quiz.json': {},
    });
    await runCli(['init', '--hook', ...from()], { cwd: repo.path('my course') });
    expectPass(repo.commit());
    expectRefusal(repo.commit({ 'my course/tests/a.json': broken('a') }), 'my course/tests/a.json');
  });
});
