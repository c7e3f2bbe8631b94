import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { VERSION } from '../../src/version.js';
import { act, ACTION } from '../action/act.js';
import { broken, expectRefusal, repository } from '../hooks/repository.js';
import { checkout, hasProgram, tempProject } from '../support/project.js';
import { INSTALL_TIMEOUT, run, sourceRepository, succeed } from './source.js';

const source = sourceRepository();
const TAG = `v${VERSION}`;
const REMOTE = 'https://github.com/example-org/quiz-lint.git';
const url = () => `git+${pathToFileURL(source.path)}#${TAG}`;
const git = (...args) => succeed(source.path, ['git', ...args]);
const course = (more = {}) => tempProject({ 'a/quiz.json': broken('a'), ...more });
const finding = { code: 1, stdout: expect.stringMatching(/correct-index-in-range[^]*a\/quiz\.json:26:18/) };
/** With an empty cache, anything that needs a package fails. */
const offline = () => ({ npm_config_offline: 'true', npm_config_cache: tempProject().root });

beforeAll(() => {
  symlinkSync(join(checkout, 'node_modules'), join(source.path, 'node_modules'));
  git('remote', 'add', 'origin', REMOTE);
  succeed(source.path, ['npm', 'run', 'release']);
}, INSTALL_TIMEOUT);

test('the tag holds the built package, and the branch is as it was', () => {
  expect(git('ls-tree', '--name-only', TAG).split('\n')).toEqual(
    '.gitattributes .pre-commit-hooks.yaml LICENSE README.md action.yml dist package.json schema src'.split(
      ' ',
    ),
  );
  const keys = Object.keys(JSON.parse(git('show', `${TAG}:package.json`)));
  expect(keys.filter((key) => /scripts|dependencies/i.test(key))).toEqual([]);
  expect([git('rev-parse', 'HEAD'), git('status', '--porcelain')]).toEqual([source.commit, '']);
});

test('a version is released once', () => {
  expect(run(source.path, ['npm', 'run', 'release'])).toMatchObject({
    code: 1,
    output: expect.stringContaining(`the tag ${TAG} exists`),
  });
});

describe('from the tag, with no registry and no scripts', { timeout: INSTALL_TIMEOUT }, () => {
  test.each([
    ['its git URL', url],
    ['its tarball', () => join(source.path, `quiz-lint-${VERSION}.tgz`)],
  ])('npm installs %s globally, and init names the tag', (_, spec) => {
    const [project, prefix] = [course(), tempProject()];
    const flags = ['--global', '--ignore-scripts', '--allow-git=root', '--prefix', prefix.root];
    succeed(project.root, ['npm', 'install', ...flags, spec()], offline());
    expect(run(project.root, [prefix.path('bin/quiz-lint')])).toMatchObject(finding);
    succeed(project.root, [prefix.path('bin/quiz-lint'), 'init', '--hook', '--workflow']);
    expect(project.read('.pre-commit-config.yaml')).toContain(`rev: ${TAG}`);
    expect(project.read('.github/workflows/quiz-lint.yml')).toContain(`example-org/quiz-lint@${TAG}`);
  });

  test.skipIf(!hasProgram('pnpm'))('pnpm adds it', () => {
    const { root } = course({ 'package.json': { private: true } });
    succeed(root, ['pnpm', 'add', '--save-dev', '--store-dir', tempProject().root, url()], offline());
    expect(run(root, ['pnpm', 'exec', 'quiz-lint'])).toMatchObject(finding);
  });

  const npm12 = process.env.QUIZ_LINT_NPM_12_PATH;
  test.skipIf(!npm12)("npm 12 takes the manual's global install and its npx", () => {
    const [{ root }, prefix] = [course(), tempProject()];
    const env = { ...offline(), PATH: npm12 + delimiter + process.env.PATH, npm_config_prefix: prefix.root };
    expect(run(root, ['npx', '--yes', '--allow-git=root', url()], env)).toMatchObject(finding);
    succeed(root, ['npm', 'install', '--global', '--allow-git=root', url()], env);
    expect(run(root, [prefix.path('bin/quiz-lint')])).toMatchObject(finding);
  });

  test.skipIf(!npm12)('npm 12 needs the line in .npmrc that init names', () => {
    const project = course({ 'package.json': { private: true } });
    const env = { ...offline(), PATH: npm12 + delimiter + process.env.PATH };
    expect(succeed(project.root, ['npm', '--version'], env)).toMatch(/^12\./);
    succeed(project.root, ['npm', 'install', '--save-dev', '--allow-git=root', url()], env);
    const init = () => succeed(project.root, ['node_modules/.bin/quiz-lint', 'init']);
    const [line] = /allow-git=\w+/.exec(init());
    const cleanInstall = () => run(project.root, ['npm', 'ci'], { ...env, ...offline() });
    expect(cleanInstall().output).toContain('EALLOWGIT');

    project.write({ '.npmrc': `${line}\n` });
    expect(cleanInstall().code).toBe(0);
    expect(run(project.root, ['npx', '--no', '--', 'quiz-lint'], env)).toMatchObject(finding);
    expect(init()).not.toContain('allow-git');
  });

  test.skipIf(!hasProgram('pre-commit'))('pre-commit stops a broken quiz', () => {
    const config = {
      default_language_version: { node: 'system' },
      repos: [{ repo: source.path, rev: TAG, hooks: [{ id: 'quiz-lint' }] }],
    };
    const env = { ...offline(), PRE_COMMIT_HOME: tempProject().root };
    const repo = repository({ '.pre-commit-config.yaml': stringify(config) }, env);
    repo.succeed('pre-commit', 'install');
    expectRefusal(repo.commit({ 'a/quiz.json': broken('a') }), 'a/quiz.json');
  });

  test.skipIf(!hasProgram('act'))('the Action runs with no npm', () => {
    const action = tempProject();
    action.git('clone', '--branch', TAG, source.path, '.');
    const bin = tempProject({ npm: '#!/bin/sh\ntouch "$0.ran"\nexit 1\n' });
    chmodSync(bin.path('npm'), 0o755);
    const steps = [
      { run: `cp -R "${course().root}/a" . && echo "${bin.root}" >> "$GITHUB_PATH"` },
      { uses: ACTION, 'continue-on-error': true },
    ];
    const workflow = { on: 'push', jobs: { lint: { 'runs-on': 'ubuntu-latest', steps } } };
    const project = repository({ '.github/workflows/lint.yml': stringify(workflow) });
    project.commit();
    const log = act(project, 'push', '--local-repository', `${ACTION}=${action.root}`);
    expect(log).toMatch(/::error file=a\/quiz.json,line=26/);
    expect(existsSync(bin.path('npm.ran'))).toBe(false);
  });
});
