import { existsSync } from 'node:fs';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { hasProgram, runCli } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { broken, expectPass, expectRefusal, repository, withQuizLint } from './repository.js';

const PRE_COMMIT = '.pre-commit-config.yaml';
const DEPENDENCY = { 'node_modules/quiz-lint/schema/quiz.schema.json': {} };
const HOOK = ['init', '--hook', '--from', 'https://github.com/example/quiz-lint#v1.0'];
const OUR_REPO = { repo: 'https://github.com/example/quiz-lint', rev: 'v1.0', hooks: [{ id: 'quiz-lint' }] };

test.each([
  ['repos: []', 'repos:\n', ''],
  ['repos: [] # none\nfail_fast: true\n', 'repos: # none\n', 'fail_fast: true\n'],
])('the hook goes into the empty list of %j', async (before, head, tail) => {
  const repo = repository({ [PRE_COMMIT]: before });
  await repo.run(...HOOK);
  expect(repo.read(PRE_COMMIT)).toBe(
    `${head}  - repo: ${OUR_REPO.repo}\n    rev: v1.0\n    hooks:\n      - id: quiz-lint\n${tail}`,
  );
});

describe('prek', () => {
  test.each([
    ['prek.toml', '# Hooks', (data) => data],
    ['prek.toml', 'repos = [] # Hooks\nfail_fast = true\n', (data) => data],
    [
      'prek.toml',
      '[[repos]] # Hooks\r\nrepo = "builtin"\r\nhooks = [{ id = "check-json" }]\r\n',
      (data) => data,
    ],
    [
      'pyproject.toml',
      '[tool.prek] # Hooks\nfail_fast = true\n[tool.other]\na = 1\n',
      (data) => data.tool.prek,
    ],
    [
      'Cargo.toml',
      '[[workspace.metadata.prek.repos]] # Hooks\nrepo = "builtin"\n',
      (data) => data.workspace.metadata.prek,
    ],
  ])('%s with %j gets the hook once', async (name, before, configOf) => {
    const repo = repository({ [name]: before });
    expect((await repo.run(...HOOK)).stdout).toContain('prek install');
    await repo.run(...HOOK);
    const { repos = [], ...rest } = configOf(parseToml(before));
    expect(configOf(parseToml(repo.read(name)))).toEqual({ ...rest, repos: [...repos, OUR_REPO] });
    expect(repo.read(name)).toContain('# Hooks');
    expect(existsSync(repo.path(PRE_COMMIT))).toBe(false);
  });

  test.each(['repos = [{ repo = "builtin" }]\n', 'repos = ['])('%j gets a TOML snippet', async (before) => {
    const repo = repository({ 'prek.toml': before });
    expect((await repo.run(...HOOK)).stdout).toMatch(/^skipped +prek\.toml[^]*rev = "v1\.0"/m);
    expect(repo.read('prek.toml')).toBe(before);
  });

  test.each([
    [{ 'prek.toml': '', [PRE_COMMIT]: '' }, 'updated +prek.toml'],
    [
      { 'prek.toml': '', [PRE_COMMIT]: '', '.git/hooks/pre-commit': '# https://pre-commit.com' },
      `updated +${PRE_COMMIT}`,
    ],
    [{ '.pre-commit-config.yml': '' }, 'updated +.pre-commit-config.yml'],
    [{ 'pyproject.toml': '[tool.other]' }, `created +${PRE_COMMIT}`],
    [{ 'lefthook-local.yml': '', '.git/hooks/pre-commit': 'lefthook run' }, 'created +lefthook.yml'],
  ])('with %j, the file that counts is chosen', async (files, line) => {
    expect(
      (
        await repository()
          .write(files)
          .run(...HOOK)
      ).stdout,
    ).toMatch(new RegExp(line));
  });
});

describe('pre-commit.ci', () => {
  test.each([
    ['', []],
    ['ci:\n  autofix_prs: false\nrepos: []\n', []],
    ['repos: []\nci:\n  skip: []\n', []],
    ['repos: []\nci:\n  skip: [pylint] # slow\n', ['pylint']],
    ['repos: []\nci:\n  skip:\n  - pylint\n', ['pylint']],
    ['repos: []\nci: { skip: [quiz-lint] }\n', []],
  ])("skips a dependency's hook in %j", async (before, others) => {
    const repo = repository({ ...DEPENDENCY, [PRE_COMMIT]: before });
    const { stdout } = await repo.run('init', '--hook');
    expect(parseYaml(repo.read(PRE_COMMIT))).toMatchObject({
      repos: [{ repo: 'local' }],
      ci: { skip: [...others, 'quiz-lint'] },
    });
    expect(stdout.includes('pre-commit.ci')).toBe(before !== '');
  });

  test.skipIf(!hasProgram('pre-commit'))('pre-commit accepts that config', async () => {
    const repo = repository(DEPENDENCY);
    await repo.run('init', '--hook');
    expect(repo.succeed('pre-commit', 'validate-config', PRE_COMMIT)).not.toContain('WARNING');
  });
});

describe.skipIf(!hasProgram('lefthook'))('lefthook runs the hook', () => {
  const TEXTS = {
    yml: 'pre-commit:\n  commands:\n    other:\n      run: echo theirs\n',
    toml: '[pre-commit.commands.other]\nrun = "echo theirs"\n',
    json: '{ "pre-commit": { "commands": { "other": { "run": "echo theirs" } } } }',
    jsonc: '{\n  // Hooks\n  "pre-commit": { "jobs": [{ "run": "echo theirs" }] }\n}',
  };
  test.each([
    ['.config/lefthook.yml'],
    ['lefthook.toml'],
    ['.lefthook.json'],
    ['.config/lefthook.jsonc'],
    ['lefthook.toml', '.lefthook.yml'],
    ['lefthook.toml', 'lefthook.json'],
  ])('in %s', async (...names) => {
    const env = withQuizLint();
    const repo = repository(
      Object.fromEntries(names.map((name) => [name, TEXTS[name.split('.').at(-1)]])),
      env,
    );
    await runCli(['init', '--hook'], { cwd: repo.root, env });
    repo.succeed('lefthook', 'install');
    expectRefusal(repo.commit({ 'a/quiz.json': broken('a') }), 'a/quiz.json');
    expect(expectPass(repo.commit({ 'a/quiz.json': quiz('a') }))).toContain('theirs');
  });
});

test.each([
  ['', 'Commit these files.'],
  ['.vscode/', 'Commit these files, except .vscode/settings.json, which git ignores.'],
  ['*', undefined],
])('where git ignores %j, init says: %s', async (pattern, advice) => {
  const { stdout } = await repository({ '.gitignore': pattern }).run('init');
  expect(/Commit .*/.exec(stdout)?.[0]).toBe(advice);
});
