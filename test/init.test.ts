import { chmodSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse as parseJsonc } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { getLanguageService } from 'vscode-json-languageservice';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { parse as parseYaml } from 'yaml';
import { hookCommandFor, npmUrl } from '../src/init/installation.js';
import { originOfClone, originOfUrl, parseOrigin } from '../src/init/origin.js';
import { broken, recipe, repository, withQuizLint } from './hooks/repository.js';
import { run } from './package/source.js';
import { executable, hasProgram, runCli, tempProject } from './support/project.js';
import { quiz } from './support/quizzes.js';

const CONFIG = 'quiz-lint.config.json';
const BASELINE = 'quiz-lint.baseline.json';
const SETTINGS = '.vscode/settings.json';
const PRE_COMMIT = '.pre-commit-config.yaml';
const WORKFLOW = '.github/workflows/quiz-lint.yml';
const FROM = ['--from', 'https://github.com/example/quiz-lint#v1.0'];
const EVERYTHING = ['init', '--hook', '--workflow', '--baseline', ...FROM];
const OUR_REPO = { repo: 'https://github.com/example/quiz-lint', rev: 'v1.0', hooks: [{ id: 'quiz-lint' }] };

const course = (files = {}) => tempProject({ 'a/quiz.json': quiz('a'), ...files });
const contents = ({ root, path, read }) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((name) => statSync(path(name)).isFile())
      .map((name) => [name, read(name)]),
  );

/** Every character of the old text must be in the new one, in order. */
function expectOnlyAdded(before, after) {
  let kept = 0;
  for (const unit of after.split('')) if (unit === before[kept]) kept++;
  expect(before.slice(kept), after).toBe('');
  if (before.includes('\r\n')) expect(after).not.toMatch(/(?<!\r)\n/);
}

describe('in a repository with no package.json', () => {
  test('the executable sets up config and editor with no terminal, and says what comes next', async () => {
    const project = course({ 'b/quiz.json': broken('b') });
    const { code, stdout } = run(project.root, ['node', executable, 'init'], withQuizLint());
    expect(code).toBe(0);
    expect(stdout).toMatch(/^created +quiz-lint\.config\.json /);
    expect(stdout).toContain('Found 1 error in 2 files');
    expect(stdout).toContain(': quiz-lint baseline\n');
    expect(project.readJson(project.readJson(CONFIG).$schema).title).toBe('quiz-lint config');
    expect(project.read(SETTINGS)).toBe(recipe('editor-schema.md', 'VS Code', 'json'));
    expect([PRE_COMMIT, WORKFLOW, BASELINE].filter((name) => existsSync(project.path(name)))).toEqual([]);
    expect((await project.lint()).summary.files).toBe(2);
  });

  test("the editor setting reaches the quizzes, and none of the linter's own files", async () => {
    const project = course({
      [CONFIG]: { files: ['a', 'quizzes', 'exams/*.json'] },
      'quizzes/b/c.json': quiz('c'),
    });
    await project.run('init');
    const [{ fileMatch, url }] = project.readJson(SETTINGS)['json.schemas'];
    const service = getLanguageService({});
    service.configure({ schemas: [{ uri: 'file:///schema', fileMatch, schema: project.readJson(url) }] });
    const isChecked = async (name) => {
      const document = TextDocument.create(pathToFileURL(project.path(name)).href, 'json', 1, '{}');
      return (await service.doValidation(document, service.parseJSONDocument(document))).length > 0;
    };
    for (const name of ['a/quiz.json', 'a/quiz.zh.json', 'b.quiz.json', 'quizzes/b/c.json', 'exams/d.json'])
      expect(await isChecked(name), name).toBe(true);
    for (const name of [CONFIG, BASELINE, url, 'quiz-app/package.json'])
      expect(await isChecked(name), name).toBe(false);
  });

  test('with every flag the project passes, and a second run changes nothing', async () => {
    const project = course({ 'b/quiz.json': broken('b') });
    expect(await project.run(...EVERYTHING)).toMatchObject({ code: 0, stderr: '' });
    expect(await project.lint()).toMatchObject({ code: 0, summary: { baselined: 1 } });
    expect(parseYaml(project.read(PRE_COMMIT))).toEqual({ repos: [OUR_REPO] });

    const before = contents(project.write({ 'c/quiz.json': broken('c') }));
    const { code, stdout } = await project.run(...EVERYTHING);
    expect([code, stdout.match(/^(?:created|updated|kept)/gm)]).toEqual([0, Array(8).fill('kept')]);
    expect(contents(project)).toEqual(before);
  });

  test('a changed copy of a schema is kept, and pointed out', async () => {
    const project = course({ '.quiz-lint/quiz.schema.json': '{}' });
    expect((await project.run('init')).stdout).toMatch(/kept +\.quiz-lint\/quiz\.schema\.json +it differs/);
    expect(project.read('.quiz-lint/quiz.schema.json')).toBe('{}');
  });

  test('with no quiz it succeeds, but writes no baseline', async () => {
    const project = tempProject();
    expect(await project.run('init')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('No quiz was found'),
    });
    expect(await project.run('init', '--baseline')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('No quiz was found'),
    });
    expect(existsSync(project.path(BASELINE))).toBe(false);
  });

  test('below a config it uses that one', async () => {
    const project = course({ [CONFIG]: {} });
    expect((await runCli(['init'], { cwd: project.path('a') })).stdout).toMatch(
      /^kept +\.\.\/quiz-lint\.config/,
    );
    expect(readdirSync(project.path('a'))).toEqual(['quiz.json']);
  });
});

test('with the package as a dependency, nothing is copied', async () => {
  const project = course({ 'node_modules/quiz-lint/schema/quiz.schema.json': {} });
  expect((await project.run('init')).stdout).toContain('npx --no -- quiz-lint init --hook');
  expect(project.readJson(CONFIG).$schema).toBe('./node_modules/quiz-lint/schema/config.schema.json');
  expect(project.readJson(SETTINGS)['json.schemas'][0].url).toBe(
    './node_modules/quiz-lint/schema/quiz.schema.json',
  );
  expect(existsSync(project.path('.quiz-lint'))).toBe(false);
});

describe('--preset', () => {
  test('strict reaches config, editor and baseline', async () => {
    const project = course();
    await project.run('init', '--preset', 'strict', '--baseline');
    expect(project.readJson(CONFIG).presets).toEqual(['latest', 'strict']);
    expect(project.readJson(SETTINGS)['json.schemas'][0].url).toBe('./.quiz-lint/quiz.strict.schema.json');
    expect(await project.lint()).toMatchObject({ code: 0, summary: { baselined: 1 } });
  });

  test('is added to a config that is there', async () => {
    const project = course({ [CONFIG]: '{ "presets": ["item-writing"], "ignore": ["x"] }' });
    await project.run('init');
    const { stdout } = await project.run('init', '--preset', 'strict', '--preset', 'item-writing');
    expect(project.read(CONFIG)).toBe('{ "presets": ["item-writing", "strict"], "ignore": ["x"] }');
    expect(stdout).toContain('to ./.quiz-lint/quiz.strict.schema.json in .vscode/settings.json');
  });
});

test.each([
  [['--preset', 'strikt'], {}, 'did you mean "strict"?'],
  [
    ['--hook', '--from', 'https://ada:secret@example.invalid/quiz-lint'],
    {},
    'not "https://example.invalid/quiz-lint"',
  ],
  [['--hook', '--from', 'nowhere#v1'], {}, '--from takes a git repository'],
  [FROM, {}, '--from is for --hook and --workflow'],
  [[], { [CONFIG]: '{ "rulez": {} }' }, 'quiz-lint.config.json:1:3: unknown key'],
  [['--baseline'], { [BASELINE]: '{' }, 'quiz-lint.baseline.json:1:'],
])('%j with %j is refused before anything is written', async (flags, files, message) => {
  const project = course(files);
  const before = contents(project);
  expect(await project.run('init', ...flags)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(contents(project)).toEqual(before);
});

describe('existing editor settings', () => {
  test.each([
    '',
    '// Only a comment',
    '{}',
    '{ /* empty, so far */ }',
    '{"a":1}',
    '{\n  "a": 1 // one, two\n}\n',
    '{\n\t"a": 1,\n\t// "b": 2,\n}\n',
    '\uFEFF{\r\n    "a": "//,"\r\n}\r\n',
    '{ "json.schemas": [] }',
    '{ "json.schemas": [{ "url": "x" }], "a": [] }',
    '{\n  "json.schemas": [\n    { "url": "x" } // theirs\n  ],\n  "a": 1\n}',
    '{ "json.schemas": [1], "json.schemas": [2,] }',
  ])('%j is only added to', async (before) => {
    const project = course({ [SETTINGS]: before });
    expect((await project.run('init')).stdout).toMatch(/^updated +\.vscode/m);
    expectOnlyAdded(before, project.read(SETTINGS));
    const read = (text) => parseJsonc(text.replace('\uFEFF', '')) ?? {};
    const theirs = read(before)['json.schemas'] ?? [];
    expect(read(project.read(SETTINGS))).toEqual({
      ...read(before),
      'json.schemas': [...theirs, expect.objectContaining({ url: './.quiz-lint/quiz.schema.json' })],
    });
  });

  test('the addition follows their indentation, and leaves a comment on its line', async () => {
    const project = course({ [SETTINGS]: '{\n\t"a": 1 // one\n}\n' });
    await project.run('init');
    expect(project.read(SETTINGS)).toMatch(
      /^\{\n\t"a": 1, \/\/ one\n\t"json.schemas": \[\n\t\t\{\n[^]*\n\t\]\n\}\n$/,
    );
  });

  test.each([
    ['{\n  "a": 1\n  "b": 2\n}', 'a syntax error on line 3'],
    ['[]', 'the top level must be an object'],
    ['{ "json.schemas": {} }', '"json.schemas" must be an array'],
    [Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-16'],
  ])('%j is left alone, and the snippet is printed', async (before, reason) => {
    const project = course({ [SETTINGS]: before });
    const { code, stdout } = await project.run('init');
    expect([code, project.read(SETTINGS)]).toEqual([0, String(before)]);
    expect(stdout).toContain(reason);
    expect(stdout).toContain('"url": "./.quiz-lint/quiz.schema.json"');
  });

  test('a link stays a link', async () => {
    const project = course({ 'shared.json': '{}', '.vscode/tasks.json': {} });
    symlinkSync('../shared.json', project.path(SETTINGS));
    await project.run('init');
    expect(lstatSync(project.path(SETTINGS)).isSymbolicLink()).toBe(true);
    expect(project.read('shared.json')).toContain('json.schemas');
  });

  test('a read-only file fails the run, but stops no other step', async () => {
    const project = course({ [SETTINGS]: '{}' });
    chmodSync(project.path(SETTINGS), 0o444);
    const { code, stdout } = await project.run('init', '--hook', ...FROM);
    expect([code, project.read(SETTINGS)]).toEqual([2, '{}']);
    expect(stdout).toMatch(/^failed .*read-only\ncreated +\.pre-commit-config/m);
  });
});

describe('--hook', () => {
  test.each([
    '# Only a comment',
    'fail_fast: true',
    'repos:',
    'repos: # none yet\r\nfail_fast: true\r\n',
    'repos: [{ repo: meta }]\n',
    '---\n# Hooks\nrepos:\n-   repo: meta # built in\n    hooks:\n    -   id: identity\n',
    'repos:\n  - repo: meta\n    hooks: [{ id: identity }]\n\n  # - repo: quiz-lint\n\n# For CI\nci:\n  skip: []\n',
    'repos:\r\n  - repo: meta\r\n    exclude: quiz-lint.baseline.json|.quiz-lint/ # why',
    'repos:\n  - repo: meta\n    exclude: |\n      (?x)^(\n        a\n      )$\nfail_fast: true\n',
  ])('only adds to the pre-commit config %j', async (before) => {
    const project = course({ [PRE_COMMIT]: before });
    expect((await project.run('init', '--hook', ...FROM)).stdout).toMatch(/^updated +\.pre-commit/m);
    expectOnlyAdded(before, project.read(PRE_COMMIT));
    const { repos, ...rest } = parseYaml(before) ?? {};
    expect(parseYaml(project.read(PRE_COMMIT))).toEqual({ ...rest, repos: [...(repos ?? []), OUR_REPO] });
  });

  test.each(['repos: [{ repo: meta },]\n', 'repos: 3\n', 'repos:\n  - a: [\n', '- a\n', 'repos: *none\n'])(
    'prints the snippet for %j',
    async (before) => {
      const project = course({ [PRE_COMMIT]: before });
      const { code, stdout } = await project.run('init', '--hook', ...FROM);
      expect([code, project.read(PRE_COMMIT)]).toEqual([0, before]);
      expect(stdout).toMatch(/^skipped +\.pre-commit[^]*rev: v1\.0/m);
    },
  );

  test('quotes a ref that looks like a number', async () => {
    const project = course();
    await project.run('init', '--hook', '--from', 'github:example/quiz-lint#1.10');
    expect(parseYaml(project.read(PRE_COMMIT)).repos[0].rev).toBe('1.10');
  });

  test.each([
    'pre-push:\n  commands:\n    test:\n      run: pytest\n',
    'pre-commit:\n  jobs:\n    - run: ruff check\ncolors: false\n',
    'pre-commit:\n  commands:\n    ruff:\n      run: ruff check # Python\n  parallel: true\n',
  ])('joins lefthook in %j', async (before) => {
    const project = course({ 'lefthook.yml': before });
    expect((await project.run('init', '--hook', ...FROM)).stdout).toContain('lefthook install');
    expectOnlyAdded(before, project.read('lefthook.yml'));
    const after = parseYaml(project.read('lefthook.yml'));
    expect(after).toMatchObject(parseYaml(before));
    expect(after['pre-commit'].commands['quiz-lint'].run).toBe(
      'npx --yes --allow-git=root git+https://github.com/example/quiz-lint#v1.0 -- {files}',
    );
    expect(existsSync(project.path(PRE_COMMIT))).toBe(false);
  });

  test('tells a user of husky what to add', async () => {
    const project = course({ '.husky/pre-commit': 'npm test\n' });
    const { stdout } = await runCli(['init', '--hook'], { cwd: project.root, env: withQuizLint() });
    expect(stdout).toMatch(/Add this line to \.husky\/pre-commit.*\n +quiz-lint\n/);
    expect([project.read('.husky/pre-commit'), existsSync(project.path(PRE_COMMIT))]).toEqual([
      'npm test\n',
      false,
    ]);
  });

  test('counts on no command that only npx put on the PATH', () => {
    const { root, path } = tempProject({ 'node_modules/.bin/quiz-lint': '', 'bin/quiz-lint': '' });
    const origin = { repository: 'https://example.invalid/quiz-lint', ref: 'v1' };
    const commandWith = (folder) => hookCommandFor({ top: root, origin, searchPath: path(folder) }).command;
    expect(commandWith('bin')).toBe('quiz-lint');
    expect(commandWith('node_modules/.bin')).toBe(
      'npx --yes --allow-git=root git+https://example.invalid/quiz-lint#v1',
    );
  });
});

describe('--workflow', () => {
  const ORIGINS = [
    [
      'git@github.com:example/quiz-lint.git#v1',
      { uses: 'example/quiz-lint@v1', with: { 'working-directory': 'a' } },
    ],
    [
      'https://ada:secret@example.invalid/quiz-lint#v1',
      {
        run: 'npx --yes --allow-git=root git+https://example.invalid/quiz-lint#v1 --format github',
        'working-directory': 'a',
      },
    ],
    ['.#v1', { uses: 'OWNER/quiz-lint@REF', with: { 'working-directory': 'a' } }],
  ];
  async function inSubfolder(from) {
    const repo = repository({ 'a/quiz.json': quiz('a') });
    return { ...repo, ...(await runCli(['init', '--workflow', '--from', from], { cwd: repo.path('a') })) };
  }

  test.each(ORIGINS)('from %s', async (from, step) => {
    const { read, stdout } = await inSubfolder(from);
    expect(parseYaml(read(WORKFLOW)).jobs['quiz-lint'].steps.at(-1)).toEqual(step);
    expect(stdout.includes('Fill in OWNER/quiz-lint@REF')).toBe(from === '.#v1');
  });

  test.skipIf(!hasProgram('actionlint')).each(ORIGINS)('from %s passes actionlint', async (from) => {
    expect(run((await inSubfolder(from)).root, ['actionlint'])).toMatchObject({ code: 0, output: '' });
  });

  test('is not written beside one that runs quiz-lint', async () => {
    const project = course({ '.github/workflows/ci.yaml': 'steps:\n  - uses: example/quiz-lint@v1\n' });
    expect((await project.run('init', '--workflow')).stdout).toMatch(/^kept +\.github\/workflows\/ci\.yaml/m);
    expect(existsSync(project.path(WORKFLOW))).toBe(false);
  });
});

describe('the origin of a copy', () => {
  test.each([
    ['git+ssh://git@github.com/example/quiz-lint.git', 'https://github.com/example/quiz-lint.git'],
    ['git+https://token@example.invalid:8443/a/b.git?key=secret', 'https://example.invalid:8443/a/b.git'],
    ['git+ssh://git:secret@example.invalid:2222/a.git', 'ssh://git@example.invalid:2222/a.git'],
    ['ssh://git@example.invalid:2222/a.git', 'ssh://git@example.invalid:2222/a.git'],
    ['git@example.invalid:team/a.git', 'git@example.invalid:team/a.git'],
    ['git+ssh://git@example.invalid:team/a.git', 'git@example.invalid:team/a.git'],
  ])('%s is recorded as %s', (url, repository) => {
    expect(originOfUrl(`${url}#abc`)).toEqual({ repository, ref: 'abc' });
  });

  test.each([
    'git://example.invalid/a#v1',
    'git+ssh://git@example.invalid:a.git#v1',
    'git+https://example.invalid/a#v1',
  ])('%s goes back to npm as it came', (url) => {
    expect(npmUrl(originOfUrl(url))).toBe(url);
  });

  test('is never a temporary folder, or anything but a repository and a ref', () => {
    const { root } = tempProject();
    expect(parseOrigin(`git+${pathToFileURL(root)}#abc`, '.')).toEqual({ repository: root, ref: 'abc' });
    expect(originOfUrl(`git+${pathToFileURL(root)}#abc`)).toBeUndefined();
    for (const text of [
      '#v1',
      'https://example.invalid/a#',
      'https://example.invalid#v1',
      'ftp://example.invalid/a#v1',
    ])
      expect(parseOrigin(text, root), text).toBeUndefined();
  });

  test("is a clone's remote, once that has the commit", () => {
    const repo = repository({ 'inner/file': '' });
    repo.commit();
    repo.git('remote', 'add', 'origin', 'git@github.com:example/quiz-lint.git');
    expect(originOfClone(repo.root)).toBeUndefined();
    repo.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
    expect(originOfClone(repo.root)).toEqual({
      repository: 'https://github.com/example/quiz-lint.git',
      ref: repo.git('rev-parse', 'HEAD').trim(),
    });
    expect(originOfClone(join(repo.root, 'inner'))).toBeUndefined();
  });
});

describe('in a repository with a set-up of its own', () => {
  const lesson = { 'lessons/a/quiz.json': quiz('a') };

  test('a config in a subfolder is not hidden by a second one', async () => {
    const project = tempProject({ ...lesson, 'lessons/quiz-lint.config.json': {} });
    expect(await project.run('init')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('Run init in that folder'),
    });
  });

  test("pre-commit's own filter is pointed out where it keeps the quizzes from the hook", async () => {
    const hint = async (config) =>
      (
        await tempProject({ ...lesson, '.pre-commit-config.yaml': `${config}\nrepos: []\n` }).run(
          'init',
          '--hook',
        )
      ).stdout.includes('excludes all quizzes');
    expect([
      await hint('files: \\.py$'),
      await hint('exclude: ^lessons/'),
      await hint('exclude: ^docs/'),
    ]).toEqual([true, true, false]);
  });

  test('a workflow that only names a folder called quiz-lint does not run it', async () => {
    const project = tempProject({
      ...lesson,
      '.github/workflows/docs.yml': 'on:\n  push:\n    paths-ignore: [tools/quiz-lint/**]\n',
    });
    await project.run('init', '--workflow');
    expect(project.read('.github/workflows/quiz-lint.yml')).toContain('pull_request');
  });

  test.skipIf(!hasProgram('git'))('the workflow runs on the branch that is there', async () => {
    const project = tempProject(lesson);
    project.git('init', '-b', 'develop');
    await project.run('init', '--workflow');
    expect(project.read('.github/workflows/quiz-lint.yml')).toContain('branches: ["develop"]');
  });

  test('the editor setting keeps what "files" takes back', async () => {
    const project = tempProject({
      ...lesson,
      'quiz-lint.config.json': { files: ['lessons/**/*.json', '!lessons/**/meta.json'] },
    });
    await project.run('init');
    expect(project.read('.vscode/settings.json')).toContain('"!lessons/**/meta.json"');
  });
});

test('it counts the findings of the config that it writes', async () => {
  const project = tempProject({ 'a/quiz.json': quiz('a', { 1: { question: 'What does `ls print?' } }) });
  const found = async (...args) => /^(?:Found|No findings) .*/m.exec((await project.run(...args)).stdout)[0];
  const [before, atInit, after] = [await found(), await found('init'), await found()];
  expect(atInit).toBe(after);
  expect(atInit).not.toBe(before);
});
