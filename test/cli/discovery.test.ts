import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isWithin, relativePath } from '../../src/project/files/paths.js';
import { checkout, runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';

/** Every file that is linted gets a finding, so the findings tell which were. */
const projectOf = (names, more = {}) =>
  tempProject({ ...Object.fromEntries(names.map((name) => [name, '{'])), ...more });
const linted = async (project, ...args) => (await project.lint(...args)).diagnostics.map(({ file }) => file);

describe.each([
  ['no config', {}],
  ['an empty config', { 'quiz-lint.config.json': {} }],
])('with %s', (_, config) => {
  test('a folder gives its quizzes and nothing else', async () => {
    const quizzes = [
      'a/intro.quiz.json',
      'a/quiz.json',
      'a/quiz.zh-CN.json',
      'quiz2.json',
      'quizzes/deep/one.json',
    ];
    const others = [
      'package.json',
      'a/quiz.schema.json',
      'a/quiz-lint.other.json',
      'a/node_modules/x/quiz.json',
      'site/quiz.json',
      'a/old/quiz.json',
      '.hidden/quiz.json',
    ];
    const project = projectOf([...quizzes, ...others], {
      '.gitignore': 'site/\n',
      'a/.gitignore': 'old\n',
      ...config,
    });
    expect(await linted(project)).toEqual(quizzes);
    expect(await linted(project, 'quizzes')).toEqual(['quizzes/deep/one.json']);
    expect(await linted(project, 'package.json', 'site/quiz.json')).toEqual([
      'package.json',
      'site/quiz.json',
    ]);
  });

  test.each(['my lesson', '[id]', '(draft)', '!new', '{a,b}', '第一课', '1.10', '-x'])(
    'a folder named %s is a path',
    async (name) => {
      const project = projectOf([`${name}/quiz.json`, 'i/quiz.json', 'a/quiz.json'], config);
      expect(await linted(project, '--', name)).toEqual([`${name}/quiz.json`]);
      expect(await linted(project, '--', project.path(`${name}/quiz.json`))).toEqual([`${name}/quiz.json`]);
      expect(await linted(project)).toHaveLength(3);
    },
  );

  test('.gitignore works as in git, from the top of the repository down, but a named folder is searched', async () => {
    const kept = ['course/a/quiz.keep.json', 'course/a/quiz.json', 'course/Build/quiz.json'].sort();
    const project = projectOf([...kept, 'course/a/quiz.old.json', 'course/build/quiz.json'], {
      '.gitignore': 'quiz.*.json\n/course/build\n',
      'course/a/.gitignore': '!quiz.keep.json\r\n',
      ...config,
    });
    project.git('init');
    project.git('config', 'core.ignoreCase', 'false');
    expect(await linted(project, 'course')).toEqual(kept);
    expect(await linted(project, 'course/build')).toEqual(['course/build/quiz.json']);
  });

  test('globs choose files and folders', async () => {
    const project = projectOf(
      ['l/01-a/quiz.json', 'l/01-a/data.json', 'l/02-b/quiz.json', 'l/11-c/quiz.json'],
      config,
    );
    expect(await linted(project, 'l/0*')).toEqual(['l/01-a/quiz.json', 'l/02-b/quiz.json']);
    expect(await linted(project, 'l/*/data.json')).toEqual(['l/01-a/data.json']);
    expect(await linted(project, 'l/**')).toHaveLength(3);
    expect(await project.run('l/9*')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('nothing matches l/9*'),
    });
  });

  test('each real file is linted once, and loops of links do no harm', async () => {
    const project = projectOf(['b/quiz.json', 'store/x.txt'], config);
    mkdirSync(project.path('a'));
    for (const [target, name] of [
      ['../b/quiz.json', 'a/quiz.json'],
      ['../store/x.txt', 'a/quiz2.json'],
      ['..', 'a/up'],
      ['..', 'b/up'],
      ['b', 'link'],
    ])
      symlinkSync(target, project.path(name));
    expect(await linted(project, '.', 'b', 'link', 'link/quiz.json', './b/quiz.json')).toEqual([
      'a/quiz2.json',
      'b/quiz.json',
    ]);
  });

  test('what is no readable file gives a message and exit 2, and the rest is still reported', async () => {
    const project = projectOf(['folder/quiz.json/quiz.json'], config);
    execFileSync('mkfifo', [project.path('quiz.json')]);
    symlinkSync('quiz-loop.json', project.path('quiz-loop.json'));
    const { code, stderr, diagnostics } = await project.lint('.', 'missing');
    expect([code, diagnostics.map(({ file }) => file)]).toEqual([2, ['folder/quiz.json/quiz.json']]);
    expect(stderr.trim().split('\n')).toEqual([
      "quiz-lint: can't read missing: no such file or folder",
      "quiz-lint: can't read quiz-loop.json: its symbolic links form a loop",
      "quiz-lint: can't read quiz.json: it is not a regular file",
    ]);
  });

  test('a name with a line break is not passed over in silence', async () => {
    expect(await projectOf(['a\nb/quiz.json'], config).run()).toMatchObject({
      code: 2,
      stderr: "quiz-lint: can't read a\\nb: its name has a line break\n",
    });
  });

  test('a name that only its capitals keep from being a quiz gets a word', async () => {
    const names = ['a/Quiz.json', 'b/quiz.JSON', 'Quizzes/c.json', 'QuizSettings.json', 'a/quiz.json.bak'];
    const project = projectOf(names, { 'd/quiz.json': quiz('d'), ...config });
    expect(await project.run()).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('lower case: Quizzes/c.json, a/Quiz.json and b/quiz.JSON. Rename'),
    });
    for (const path of ['d', 'd/quiz.json']) expect((await project.run(path)).stderr).toBe('');
  });

  test('a root named quizzes holds quizzes, but not our reports or the settings of tools', async () => {
    const project = projectOf(['quizzes/w1.json', 'quizzes/package.json', 'quizzes/quiz-lint-report.json']);
    project.write(
      Object.fromEntries(Object.entries(config).map(([name, data]) => [`quizzes/${name}`, data])),
    );
    expect((await runCli(['--format', 'compact'], { cwd: project.path('quizzes') })).stdout).toMatch(
      /^w1.json.*\n$/,
    );
  });

  test('a path through a link to the root is the same file', async () => {
    const project = projectOf(['a/quiz.json'], config);
    const outside = tempProject();
    symlinkSync(project.root, outside.path('link'));
    for (const path of ['link', 'link/a', 'link/a/quiz.json'])
      expect(await linted(project, outside.path(path))).toEqual(['a/quiz.json']);
  });

  test('no quiz found shows the patterns tried', async () => {
    expect(await projectOf(['data.json'], config).run()).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/no quiz found.*\*\*\/quiz\*\.json/),
    });
  });
});

test.each(['no repository', 'untracked', 'tracked'])(
  'an unreadable file or folder gives exit 2: %s',
  (state) => {
    const project = tempProject({
      'a/quiz.json': quiz('a'),
      'b/quiz.json': quiz('b'),
      'c/quiz.json': quiz('c'),
      'c/d/quiz.json': quiz('d'),
      '.cache/x': '',
      'site/x': '',
      '.gitignore': 'site',
      '.tool/gitconfig': '[safe]\ndirectory = *',
    });
    if (state !== 'no repository') project.git('init');
    if (state === 'tracked') project.git('add', 'a', 'b', 'c');
    const folders = ['b', 'c/d', '.cache', 'site'];
    cpSync(`${checkout}/dist`, project.path('.tool'), { recursive: true });
    // Root can read anything.
    project.write({ '.tool/no-root.cjs': 'if (process.getuid() === 0) process.setuid(65534);' });
    for (const [name, mode] of [['.', 0o755], ['a/quiz.json', 0], ...folders.map((name) => [name, 0])])
      chmodSync(project.path(name), mode);
    const args = ['--require', './.tool/no-root.cjs', '.tool/quiz-lint.cjs'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: project.root,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: project.path('.tool/gitconfig') },
    });
    for (const name of folders) chmodSync(project.path(name), 0o755);
    const unread = [
      'a/quiz.json',
      'b',
      'c/d',
      ...(state === 'tracked' ? ['b/quiz.json', 'c/d/quiz.json'] : []),
    ];
    expect([status, stderr.trim().split('\n').sort()]).toEqual([
      2,
      unread.map((name) => `quiz-lint: can't read ${name}: permission denied`).sort(),
    ]);
    expect(stdout).toContain('in 1 file');
  },
);

describe('the config defines the project', () => {
  test('"files" takes globs and folders, and brings translations along', async () => {
    const names = ['bank/q1.json', 'more/x/quiz.json', 'phases/a/quiz.fr.json', 'phases/a/quiz.json'];
    const project = projectOf([...names, 'more/x/data.json', 'other/quiz.json', 'phases/old/quiz.json'], {
      'quiz-lint.config.json': { files: ['./phases/**/quiz.json', 'bank/*.json', 'more/', '!phases/old'] },
    });
    expect(await linted(project)).toEqual(names);
  });

  test("a file outside the project has no say in the project's findings", async () => {
    const config = { files: ['l/**/quiz.json', '!**/quiz.fr.json'] };
    const drifted = quiz('a', { 1: { correct: 3 } });
    const project = tempProject({
      'l/quiz.json': quiz('a'),
      'l/quiz.zh.json': drifted,
      'l/quiz.fr.json': drifted,
      'dist/quiz.json': quiz('a'),
      '.gitignore': 'quiz.zh.json',
      'quiz-lint.config.json': config,
    });
    expect([await linted(project), await linted(project, 'l/quiz.json')]).toEqual([[], []]);
    expect(new Set(await linted(project, '**/quiz.json'))).toEqual(new Set(['dist/quiz.json']));
    expect(await linted(project, 'l/quiz.zh.json')).toEqual(['l/quiz.zh.json']);
  });

  test('what "ignore" holds is skipped with success, even when named', async () => {
    const project = projectOf(['drafts/a/quiz.json', 'b/quiz.json'], {
      'quiz-lint.config.json': { ignore: ['drafts/**'] },
    });
    expect(await linted(project)).toEqual(['b/quiz.json']);
    for (const path of ['drafts/a/quiz.json', 'drafts', 'drafts/a', 'drafts/*/quiz.json'])
      expect(await project.run(path)).toMatchObject({ code: 0, stderr: '' });
  });

  test("linting some files gives the full run's findings for them", async () => {
    const project = tempProject({
      'a/quiz.json': quiz('a'),
      'b/quiz.json': quiz('a'),
      'c/quiz.json': quiz('c'),
      'quiz-lint.config.json': {},
    });
    const inB = (await project.lint()).diagnostics.filter(({ file }) => file === 'b/quiz.json');
    expect(inB).toHaveLength(4);
    expect((await project.lint('b/quiz.json')).diagnostics).toEqual(inB);
    const fromInside = JSON.parse(
      (await runCli(['--format', 'json', 'quiz.json'], { cwd: project.path('b') })).stdout,
    ).diagnostics;
    expect(fromInside.map(({ fingerprint }) => fingerprint)).toEqual(
      inB.map(({ fingerprint }) => fingerprint),
    );
    expect(fromInside[0]).toMatchObject({ file: 'quiz.json', related: [{ file: '../a/quiz.json' }] });
    expect((await project.lint('b/quiz.json', '--no-config')).diagnostics).toEqual([]);
  });

  test.each([
    ['a/quiz.json', 'a/quiz_pt_BR.json', undefined],
    [
      'l/x/a/quiz.json',
      'i18n/zh-Hans/x/a/quiz.json',
      { source: 'l/{path}/quiz.json', translation: 'i18n/{lang}/{path}/quiz.json' },
    ],
    ['en/a.json', 'de/a.json', { source: 'en/{path}.json', translation: '{lang}/{path}.json' }],
  ])('%s and %s are source and translation, whichever is named', async (source, translation, layout) => {
    const config = layout && { 'quiz-lint.config.json': { translations: [layout] } };
    const project = tempProject({
      [source]: quiz('a'),
      [translation]: quiz('a', { 1: { correct: 3 }, 2: { explanation: '' } }),
      ...config,
    });
    const rulesFor = async (...paths) =>
      (await project.lint(...paths)).diagnostics.map(({ file, rule }) => `${file} ${rule}`);
    const all = [`${translation} translation-parity`, `${translation} no-empty-explanation`];
    expect([await rulesFor(), await rulesFor(translation), await rulesFor(source)]).toEqual([
      all,
      all,
      all.slice(0, 1),
    ]);
  });

  test('quiz.v2.json is no translation', async () => {
    const { diagnostics } = await tempProject({
      'quiz.json': quiz('a'),
      'quiz.v2.json': quiz('b', {}, 2),
      'quiz.xx.json': quiz('c', {}, 2),
    }).lint();
    expect(diagnostics).toEqual([]);
  });

  test('the config is found above the paths, and two are refused', async () => {
    const config = { rules: { 'no-empty-explanation': 'error' } };
    const project = tempProject({
      'one/a/quiz.json': quiz('a', { 0: { explanation: '' } }),
      'one/quiz-lint.config.json': config,
      'two/quiz.json': quiz('b'),
      'two/quiz-lint.config.json': {},
    });
    expect((await project.run('one/a/quiz.json')).code).toBe(1);
    expect(await project.run('one', 'two')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('two projects'),
    });
  });
});

test('Windows paths are shown with /', () => {
  expect(relativePath('C:\\course', 'C:\\course\\a b\\quiz.json', win32)).toBe('a b/quiz.json');
  expect(relativePath('C:\\course\\b', 'c:\\Course\\a\\quiz.json', win32)).toBe('../a/quiz.json');
  expect(
    ['C:\\course\\a', 'C:\\course2', 'D:\\course\\a', '\\\\host\\share\\a'].map((path) =>
      isWithin('C:\\course', path, win32),
    ),
  ).toEqual([true, false, false, false]);
});
