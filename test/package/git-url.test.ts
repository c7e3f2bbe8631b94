import { existsSync, lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { INSTALL_TIMEOUT, run, sourceRepository, succeed } from './source.js';

const source = sourceRepository();
const url = () => `git+${pathToFileURL(source.path)}#${source.commit}`;
const course = (more = {}) => tempProject({ 'a/quiz.json': quiz('a', { 1: { correct: 4 } }), ...more });
const finding = { code: 1, stdout: expect.stringMatching(/correct-index-in-range[^]*a\/quiz\.json:26:18/) };

describe('installed from a git URL', { timeout: INSTALL_TIMEOUT }, () => {
  test('npm install', () => {
    const { root, path } = course({ 'package.json': { private: true } });
    succeed(root, ['npm', 'install', '--save-dev', url()]);
    expect(run(root, ['npx', '--no', '--', 'quiz-lint'])).toMatchObject(finding);
    // The source is in a temporary folder, which no hook may point at.
    expect(existsSync(path('node_modules/quiz-lint/dist/origin.json'))).toBe(false);
  });

  test('npm install --global, which records where it came from', () => {
    const [{ root }, prefix] = [course(), tempProject()];
    // With another temporary folder, the source counts as a lasting one.
    const env = { npm_config_prefix: prefix.root, TMPDIR: tempProject().root };
    succeed(root, ['npm', 'install', '--global', '--allow-scripts=quiz-lint', url()], env);
    expect(lstatSync(prefix.path('lib/node_modules/quiz-lint')).isDirectory()).toBe(true);
    expect(run(root, [prefix.path('bin/quiz-lint')])).toMatchObject(finding);
    expect(prefix.readJson('lib/node_modules/quiz-lint/dist/origin.json')).toEqual({
      repository: source.path,
      ref: source.commit,
    });
  });

  test('npx', () => {
    const [{ root }, cache] = [course(), tempProject()];
    // npx installs into the cache: this one shares only the downloads.
    symlinkSync(join(succeed(root, ['npm', 'config', 'get', 'cache']), '_cacache'), cache.path('_cacache'));
    expect(run(root, ['npx', '--yes', url()], { npm_config_cache: cache.root })).toMatchObject(finding);
  });
});
