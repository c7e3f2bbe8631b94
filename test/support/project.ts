import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { main } from '../../src/cli/main.js';

export const checkout = resolve(import.meta.dirname, '../..');
export const executable = join(checkout, 'dist/quiz-lint.cjs');

/** Runs the CLI in this process. */
export async function runCli(
  args,
  { cwd = checkout, env = {}, stdin = '', columns = undefined, cache = undefined } = {},
) {
  const capture = () => ({
    text: '',
    columns,
    write(text) {
      this.text += Buffer.from(text).toString();
    },
  });
  const [stdout, stderr] = [capture(), capture()];
  const code = await main(args, {
    cwd,
    env,
    stdout,
    stderr,
    cacheFolder: async () => cache,
    readStdin: async () => Buffer.from(stdin),
  });
  return { code, stdout: stdout.text, stderr: stderr.text };
}

/** Whether a program is on the PATH; tests that need one skip without it. */
export const hasProgram = (name) => !spawnSync(name, ['--version']).error;

/** A temporary folder with these files, removed after the test. Anything but text or bytes is written as JSON. */
export function tempProject(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'quiz-lint-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const project = {
    root,
    path: (name) => join(root, name),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    readJson: (name) => JSON.parse(project.read(name)),
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, name)), { recursive: true });
        writeFileSync(
          join(root, name),
          typeof content === 'string' || content instanceof Uint8Array
            ? content
            : `${JSON.stringify(content, null, 2)}\n`,
        );
      }
      return project;
    },
    /** Copies a folder's content in, writable. */
    copy(folder) {
      cpSync(folder, root, { recursive: true });
      for (const name of ['.', ...readdirSync(root, { recursive: true })])
        chmodSync(join(root, name), statSync(join(root, name)).mode | 0o200);
      return project;
    },
    run: (...args) => runCli(args, { cwd: root }),
    /** The JSON output, with the exit code and standard error. */
    async lint(...args) {
      const { code, stdout, stderr } = await project.run('--format', 'json', ...args);
      return { code, stderr, ...JSON.parse(stdout) };
    },
    git: (...args) =>
      execFileSync(
        'git',
        [
          '-c',
          'user.name=test',
          '-c',
          'user.email=test@example.invalid',
          '-c',
          'commit.gpgsign=false',
          ...args,
        ],
        { cwd: root, encoding: 'utf8', stdio: 'pipe' },
      ),
  };
  return project.write(files);
}
