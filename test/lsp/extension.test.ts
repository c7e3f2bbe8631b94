import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { editLatency } from '../../scripts/bench/lsp.js';
import { VERSION } from '../../src/version.js';
import { checkout, hasProgram, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { json } from './client.js';
import { builtInJson } from './vscode-json.js';

describe.skipIf(!hasProgram('unzip'))('the .vsix (needs unzip)', () => {
  let folder;
  const packed = (name) => join(folder, 'extension', name);
  const readJson = (name) => JSON.parse(readFileSync(packed(name), 'utf8'));

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'quiz-lint-'));
    const out = join(folder, 'quiz-lint.vsix');
    // Other tests are running dist/, so it must not be built again.
    execFileSync(process.execPath, ['scripts/build-extension.js', '--no-build', '--out', out], {
      cwd: checkout,
      stdio: 'pipe',
    });
    execFileSync('unzip', ['-q', out, '-d', folder]);
  }, 600_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('holds the bundles, the schemas and the licences, and nothing else', () => {
    expect(readdirSync(packed('.')).sort()).toEqual([
      'LICENSE.txt',
      'THIRD-PARTY-LICENSES-CLIENT.txt',
      'THIRD-PARTY-LICENSES.txt',
      'extension.cjs',
      'lsp.cjs',
      'package.json',
      'readme.md',
      'schema',
      'server.cjs',
    ]);
    const manifest = readJson('package.json');
    expect(manifest).toMatchObject({
      version: VERSION,
      main: './extension.cjs',
      capabilities: { untrustedWorkspaces: { supported: 'limited' } },
    });
    expect(manifest.contributes.jsonValidation.map(({ url }) => readJson(url).title)).toEqual([
      'Lesson quiz',
      'quiz-lint config',
      'quiz-lint baseline',
    ]);
  });

  test('has a server that runs away from the checkout', async () => {
    const { root } = tempProject({ 'quiz.json': quiz('a') });
    const executable = packed('server.cjs');
    expect(await editLatency({ executable, folder: root, file: 'quiz.json', edits: 1 })).toHaveLength(1);
  });

  test('has a quiz schema that completes, and leaves the faults to the server', async () => {
    const text = `// Flags\n${json(quiz('a', { 0: { stage: 'Pre', correct: 9, explanation: undefined } }))}`;
    const builtIn = builtInJson(readJson('schema/quiz.schema.json'), text);
    expect(await builtIn.faults()).toEqual([]);
    expect(await builtIn.completions(text.indexOf('Pre'))).toEqual(['"pre"', '"check"', '"post"']);
  });
});

test("the packaging tools stay out of the linter's own install", () => {
  expect(readFileSync(join(checkout, 'package-lock.json'), 'utf8')).not.toMatch(
    /@vscode\/vsce|vscode-languageclient/,
  );
});
