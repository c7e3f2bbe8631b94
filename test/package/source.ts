import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { checkout } from '../support/project.js';

/** A user's shell: nothing inherited from the npm or the git hook that may be running the tests. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(?:npm_(?!config_(?:registry|cache|userconfig)$)|GIT_|FORCE_COLOR$|NODE_ENV$)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** Installs build the package, which takes long on a busy machine. This only stops a hang. */
export const INSTALL_TIMEOUT = 600_000;

/** Runs a program. `output` holds both of its streams. */
export function run(cwd, [program, ...args], env = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: { ...userEnv, ...env },
    encoding: 'utf8',
  });
  if (error) throw error;
  return { code: status, stdout, output: stdout + stderr };
}

/** Runs a program that must succeed, and returns its standard output. */
export function succeed(cwd, command, env = {}) {
  const { code, stdout, output } = run(cwd, command, env);
  expect(code, output).toBe(0);
  return stdout.trim();
}

/** A git repository of the working tree's files, for all tests of a file. `scratch` is a folder beside it. */
export function sourceRepository() {
  const source = { scratch: '', path: '', commit: '' };
  beforeAll(() => {
    source.scratch = realpathSync(mkdtempSync(join(tmpdir(), 'quiz-lint-source-')));
    source.path = join(source.scratch, 'quiz-lint');
    const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    for (const name of execFileSync('git', listing, { cwd: checkout, encoding: 'utf8' }).split('\0')) {
      const file = join(checkout, name);
      if (!/^(?:test|fixtures)\//.test(name) && existsSync(file) && lstatSync(file).isFile())
        cpSync(file, join(source.path, name));
    }
    succeed(source.path, ['git', 'init']);
    succeed(source.path, ['git', 'add', '--all']);
    succeed(source.path, ['git', 'commit', '--message', 'The working tree']);
    source.commit = succeed(source.path, ['git', 'rev-parse', 'HEAD']);
  });
  afterAll(() => rmSync(source.scratch, { recursive: true, force: true }));
  return source;
}
