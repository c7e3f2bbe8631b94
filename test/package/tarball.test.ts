import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { checkout, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { INSTALL_TIMEOUT, run, sourceRepository, succeed } from './source.js';

const source = sourceRepository();
const broken = quiz('a', { 1: { correct: 4 } });
const finding = { code: 1, stdout: expect.stringMatching(/correct-index-in-range[^]*a\/quiz\.json:26:18/) };
let clone, tarball, afterCi;

beforeAll(() => {
  clone = join(source.scratch, 'clone');
  succeed(source.scratch, ['git', 'clone', source.path, clone]);
  succeed(clone, [
    'git',
    'remote',
    'set-url',
    'origin',
    'https://ada:secret@git.example.invalid/quiz-lint.git',
  ]);
  succeed(clone, ['npm', 'ci']);
  afterCi = run(clone, ['node', 'dist/quiz-lint.cjs', '--version']);
  // Like pre-commit, this takes all that is printed for the file's name.
  tarball = join(clone, succeed(clone, ['npm', 'pack']));
}, INSTALL_TIMEOUT);

function consumer(files = {}) {
  const project = tempProject({ 'package.json': { type: 'module' }, 'a/quiz.json': broken, ...files });
  succeed(project.root, ['npm', 'install', '--offline', tarball]);
  return project;
}

test('npm ci builds a clone, and leaves it clean', () => {
  expect(afterCi).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
  expect(succeed(clone, ['git', 'status', '--porcelain'])).toBe('');
});

test('it installs alone and lints', () => {
  const { root, path, readJson } = consumer();
  expect(run(root, ['npx', '--no', '--', 'quiz-lint'])).toMatchObject(finding);
  expect(readdirSync(path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['quiz-lint']);
  expect(readdirSync(path('node_modules/quiz-lint')).filter((name) => name !== 'README.md')).toEqual([
    'LICENSE',
    'dist',
    'package.json',
    'schema',
  ]);
  expect(readJson('node_modules/quiz-lint/dist/origin.json')).toEqual({
    repository: 'https://git.example.invalid/quiz-lint.git',
    ref: source.commit,
  });
});

test('it installs globally and lints', () => {
  const { root, path } = tempProject({ 'a/quiz.json': broken });
  succeed(root, ['npm', 'install', '--global', '--offline', '--prefix', path('.prefix'), tarball]);
  expect(run(root, [path('.prefix/bin/quiz-lint')])).toMatchObject(finding);
});

test('the entry points and schemas can be imported, and nothing else', () => {
  const { root } = consumer({
    'main.js': `
      import { createRequire } from 'node:module';
      import { lintText, openProject } from 'quiz-lint';
      import { textLength } from 'quiz-lint/plugin';
      import { testRule } from 'quiz-lint/testing';
      const require = createRequire(import.meta.url);
      const deep = ['quiz-lint/dist/library/index.js', 'quiz-lint/dist/cli.js', 'quiz-lint/src/index.js'];
      console.log(JSON.stringify({
        text: lintText('[]').diagnostics[0].rule,
        project: (await (await openProject()).lint()).diagnostics[0].rule,
        length: textLength('缓存'),
        tester: typeof testRule,
        schemas: ['quiz', 'quiz.strict', 'config'].map((name) => require('quiz-lint/schema/' + name + '.schema.json').$schema),
        deep: await Promise.all(deep.map((name) => import(name).catch((error) => error.code))),
      }));`,
  });
  expect(JSON.parse(succeed(root, ['node', 'main.js']))).toEqual({
    text: 'schema',
    project: 'correct-index-in-range',
    length: 4,
    tester: 'function',
    schemas: Array(3).fill('http://json-schema.org/draft-07/schema#'),
    deep: Array(3).fill('ERR_PACKAGE_PATH_NOT_EXPORTED'),
  });
});

test('a strict TypeScript project compiles with no other types', () => {
  const { root } = consumer({
    'tsconfig.json': {
      compilerOptions: { strict: true, module: 'nodenext', lib: ['es2022'], types: [], noEmit: true },
    },
    'main.ts': `
      import { type Diagnostic, lintText, openProject, type Report } from 'quiz-lint';
      import { defineRule } from 'quiz-lint/plugin';
      import { testRule } from 'quiz-lint/testing';
      export const found: readonly Diagnostic[] = lintText('[]', { presets: ['strict'] }).diagnostics;
      export const report: Report = await (await openProject()).report();
      // @ts-expect-error There is no such preset, which types that had decayed to any would let pass.
      lintText('[]', { presets: ['lenient'] });
      const rule = defineRule({
        id: 'has-title',
        level: 'error',
        docs: { summary: 'No title.', why: 'Learners see it.', bad: [], good: [] },
        check: ({ quiz }) => (quiz.title ? [] : [{ pointer: '', message: 'no title' }]),
      });
      testRule(rule, { valid: [], invalid: [] });`,
  });
  const tsc = join(checkout, 'node_modules/typescript/bin/tsc');
  expect(run(root, ['node', tsc])).toMatchObject({ code: 0, output: '' });
});
