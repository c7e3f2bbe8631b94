import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commit, runActionIn } from '../action/support.js';
import { hasProgram, runCli, tempProject } from '../support/project.js';

/** Every file that is linted gets a finding, so the findings tell which were. */
const brokenIn = (...folders) => Object.fromEntries(folders.map((name) => [`${name}/quiz.json`, `{${name}`]));
const foldersOf = ({ diagnostics }) => diagnostics.map(({ file }) => file.replace('/quiz.json', ''));
const linted = async (project, ...args) => foldersOf(await project.lint(...args));

function repository(files) {
  const project = tempProject();
  project.git('init');
  commit(project, files);
  return project;
}

function addSubmodule(project, name, inner) {
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--force', inner.root, name);
  return commit(project);
}

function setEnv(variables) {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

describe.skipIf(!hasProgram('git')).each([
  ['no config', {}],
  ['a config', { 'quiz-lint.config.json': {} }],
])('in a repository with %s', (_, config) => {
  test('a tracked quiz is linted under an ignored name, and so is one that a nested "!" takes back', async () => {
    const project = repository({ ...brokenIn('build'), ...config });
    project.write({ ...brokenIn('a/build', 'b/build'), '.gitignore': 'build/', 'a/.gitignore': '!build/' });
    expect(await linted(project)).toEqual(['a/build', 'build']);
  });

  test("git's own and the user's exclude files count", async () => {
    const user = tempProject({ ignore: 'mine' });
    setEnv({ GIT_CONFIG_GLOBAL: user.path('config') });
    user.git('config', '--global', 'core.excludesFile', user.path('ignore'));
    const project = repository(config).write({ ...brokenIn('a', 'mine', 'own'), '.git/info/exclude': 'own' });
    expect(await linted(project)).toEqual(['a']);
  });

  test('named folders are searched, even those that are ignored or another repository', async () => {
    const project = repository({ ...brokenIn('a', 'b'), '.gitignore': 'out\nsite/*', ...config });
    project.write(brokenIn('out/x', 'site/y'));
    project.git('worktree', 'add', 'tree');
    project.git('clone', repository(brokenIn('c')).root, 'clone');
    expect(await linted(project)).toEqual(['a', 'b']);
    expect(await linted(project, 'a', 'out', 'site', 'clone')).toEqual(['a', 'clone/c', 'out/x', 'site/y']);
  });

  test('a tracked quiz that is deleted or outside a sparse checkout is no failure', async () => {
    const project = repository({ ...brokenIn('a', 'b', 'c'), ...config });
    project.git('sparse-checkout', 'set', 'a', 'b');
    rmSync(project.path('b'), { recursive: true });
    for (const paths of [[], ['*/quiz.json']]) {
      const run = await project.lint(...paths);
      expect([run.code, run.stderr, foldersOf(run)]).toEqual([1, '', ['a']]);
    }
  });

  test('a submodule follows its own .gitignore, in a hook too', async () => {
    const project = repository({ ...brokenIn('a'), '.gitignore': 'build', ...config });
    addSubmodule(project, 'sub', repository({ ...brokenIn('build'), '.gitignore': 'own' }));
    project.write(brokenIn('sub/own', 'sub/new'));
    expect(await linted(project)).toEqual(['a', 'sub/build', 'sub/new']);
    setEnv({ GIT_DIR: project.path('.git'), GIT_INDEX_FILE: '.git/index' });
    expect(await linted(project)).toEqual(['a', 'sub/build', 'sub/new']);
    expect(await linted(project, '--since', 'HEAD')).toEqual(['sub/new']);
  });

  test('--since and changed-only see a new and an updated submodule', async () => {
    const project = repository({ ...brokenIn('a'), ...config });
    const before = addSubmodule(project, 'sub', repository(brokenIn('old')));
    expect(await linted(project, '--since', 'HEAD~')).toEqual(['sub/old']);
    project.write(brokenIn('sub/new')).git('-C', 'sub', 'add', '.');
    project.git('-C', 'sub', 'commit', '-m', 'More');
    commit(project);
    expect(await linted(project, '--since', before)).toEqual(['sub/new']);
    const run = await runActionIn(
      project.root,
      { 'changed-only': true },
      { event: 'push', payload: { before } },
    );
    expect([run.code, run.outputs.files]).toEqual([1, '1']);
    project.git('submodule', 'deinit', '--force', 'sub');
    expect((await project.run('--since', before)).stderr).toContain(
      'submodule sub, which is not checked out',
    );
  });

  test('without git, .gitignore still counts', async () => {
    const project = repository({ ...brokenIn('a', 'a/out'), '.gitignore': 'out', ...config });
    setEnv({ PATH: project.path('none') });
    expect([await linted(project), await linted(project, 'a')]).toEqual([['a'], ['a']]);
  });

  test('a course in an ignored folder is linted whole', async () => {
    const project = repository({ ...brokenIn('course/a') });
    project.write({ '.gitignore': '*', ...brokenIn('course/b') });
    if (Object.keys(config).length > 0) project.write({ 'course/quiz-lint.config.json': {} });
    const { stdout } = await runCli(['--format', 'json'], { cwd: project.path('course') });
    expect(foldersOf(JSON.parse(stdout))).toEqual(['a', 'b']);
  });

  test('a folder with a line break in its name is not passed over in silence', async () => {
    const { code, stderr } = await repository({ ...brokenIn('a\nb'), ...config }).run();
    expect([code, stderr]).toEqual([2, "quiz-lint: can't read a\\nb: its name has a line break\n"]);
  });
});
