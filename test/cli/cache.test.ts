import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { expect, test, vi } from 'vitest';
import * as checking from '../../src/engine/check-file.js';
import { corpus, hasCorpus } from '../support/corpus.js';
import { seeded } from '../support/layouts.js';
import { executable, runCli, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';

vi.mock('../../src/engine/check-file.js', { spy: true });

const CONFIG = 'quiz-lint.config.json';

function cachedProject(files = {}) {
  const cache = tempProject();
  const project = tempProject({
    [CONFIG]: { presets: ['latest'] },
    'a/quiz.json': quiz('a', { 1: longAnswer }),
    'b/quiz.json': quiz('b'),
    ...files,
  });
  const run = (...args) => runCli(['--format', 'json', ...args], { cwd: project.root, cache: cache.root });
  /** Returns how many files the cached run checked. */
  async function expectSameAsUncached(...args) {
    const uncached = await run('--no-cache', ...args);
    checking.checkFile.mockClear();
    expect(await run(...args)).toEqual(uncached);
    return checking.checkFile.mock.calls.length;
  }
  return { project, cache, run, expectSameAsUncached };
}

test('only an edited file is checked again, whatever its time stamp and size', async () => {
  const { project, expectSameAsUncached } = cachedProject();
  const path = project.path('b/quiz.json');
  utimesSync(path, 1, 1);
  expect([await expectSameAsUncached(), await expectSameAsUncached()]).toEqual([2, 0]);
  writeFileSync(path, project.read('b/quiz.json').replace('"correct": 1', '"correct": 9'));
  utimesSync(path, 1, 1);
  expect(await expectSameAsUncached()).toBe(1);
});

test('--no-cache stores nothing, and nor does a cache folder inside the project', async () => {
  const { project, cache, run } = cachedProject();
  await run('--no-cache');
  await runCli([], { cwd: project.root, cache: project.path('.cache') });
  expect([readdirSync(cache.root), existsSync(project.path('.cache'))]).toEqual([[], false]);
});

test("the user's own schema is part of the key, through its references", async () => {
  const { project, expectSameAsUncached } = cachedProject({
    [CONFIG]: { schema: './house.schema.json' },
    'house.schema.json': { $ref: './more.schema.json' },
    'more.schema.json': {},
  });
  await expectSameAsUncached();
  project.write({ 'more.schema.json': { required: ['author'] } });
  expect(await expectSameAsUncached()).toBe(2);
});

test("a plugin's results are not kept", async () => {
  const { expectSameAsUncached } = cachedProject({
    [CONFIG]: { plugins: ['./house.mjs'] },
    'house.mjs': `export default { name: 'house', apiVersion: 1, rules: [{ id: 'r', level: 'error', docs: { summary: 'R.' }, check: () => [] }] };`,
  });
  expect([await expectSameAsUncached(), await expectSameAsUncached()]).toEqual([2, 2]);
});

test.each([
  ['cut off', (bytes) => bytes.subarray(0, bytes.length - 9)],
  ['altered', (bytes) => bytes.toString().replace('"error"', '"warning"')],
  ['empty', () => ''],
])('a cache that is %s is made again', async (_, damage) => {
  const { cache, expectSameAsUncached } = cachedProject();
  await expectSameAsUncached();
  const path = cache.path(readdirSync(cache.root)[0]);
  writeFileSync(path, damage(readFileSync(path)));
  expect([await expectSameAsUncached(), await expectSameAsUncached()]).toEqual([2, 0]);
});

test("a cache folder that can't be made costs only time", async () => {
  const { cache, expectSameAsUncached } = cachedProject();
  rmSync(cache.root, { recursive: true });
  writeFileSync(cache.root, '');
  expect([await expectSameAsUncached(), await expectSameAsUncached()]).toEqual([2, 2]);
});

test('the oldest files are deleted, and no file of another program', async () => {
  const { cache, run } = cachedProject();
  const old = Array.from({ length: 250 }, (_, index) => `${String(index).padStart(64, '0')}.cache`);
  cache.write(Object.fromEntries([...old, 'notes.txt'].map((name) => [name, ''])));
  for (const [index, name] of ['notes.txt', ...old].entries()) utimesSync(cache.path(name), index, index);
  await run();
  const left = readdirSync(cache.root);
  expect([left.length, left.includes('notes.txt'), left.includes(old[0])]).toEqual([201, true, false]);
});

test.skipIf(process.platform !== 'linux')("the executable uses the user's cache folder", () => {
  const { project, cache } = cachedProject();
  spawnSync(process.execPath, [executable], { cwd: project.root, env: { XDG_CACHE_HOME: cache.root } });
  expect(readdirSync(cache.path('quiz-lint'))).toHaveLength(1);
});

test.skipIf(!hasCorpus).each(['curriculum', 'translated', 'broken'])(
  '%s is the same from the cache',
  async (name) => {
    const { project, run } = cachedProject();
    project.copy(`${corpus}/${name}`);
    const cold = await run();
    checking.checkFile.mockClear();
    expect(await run()).toEqual(cold);
    expect(checking.checkFile).not.toHaveBeenCalled();
  },
);

test('cached and uncached runs agree through any edits', async () => {
  const path = fc.constantFrom(
    'a/quiz.json',
    'a/quiz.fr.json',
    'b/quiz.json',
    'b/quiz.de.json',
    'c/quiz.json',
  );
  const change = fc.constantFrom(
    {},
    longAnswer,
    { correct: 9 },
    { correct: 'B' },
    { stage: 'pre' },
    { stage: undefined },
    { id: 1 },
    { explanation: 'White is the colour.' },
    { options: ['White', 'Black', 'Green', 'Amber'] },
  );
  const text = fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .tuple(fc.constantFrom('a', 'b'), fc.array(change, { maxLength: 4 }), fc.integer({ min: 3, max: 6 }))
        .map((parts) => quiz(...parts)),
    },
    fc.constantFrom('[1,]', Buffer.from('[]', 'utf16le'), Buffer.from([0x5b, 0xe9, 0x5d])),
  );
  const config = fc.constantFrom(
    {},
    { presets: ['latest', 'strict'] },
    { presets: ['latest'], overrides: [{ files: ['b'], rules: { 'option-count': ['error', { min: 5 }] } }] },
  );
  const step = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.tuple(path, text).map(
        ([name, content]) =>
          (project) =>
            project.write({ [name]: content }),
      ),
    },
    config.map((data) => (project) => project.write({ [CONFIG]: data })),
    fc.constantFrom(
      (project) => project.run('baseline'),
      (project) => rmSync(project.path('b'), { recursive: true, force: true }),
      (project) =>
        existsSync(project.path('b')) &&
        !existsSync(project.path('d')) &&
        renameSync(project.path('b'), project.path('d')),
    ),
  );
  const args = fc.constantFrom(
    [],
    ['a/quiz.json'],
    ['--unsafe-fixes', '--diff'],
    ['--rule', 'one-pre-stage=off'],
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(step, args), { minLength: 4, maxLength: 10 }), async (steps) => {
      const { project, expectSameAsUncached } = cachedProject();
      for (const [edit, given] of steps) {
        await edit(project);
        await expectSameAsUncached(...given);
      }
    }),
    seeded(20),
  );
});
