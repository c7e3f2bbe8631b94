import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plugin, saying } from '../lsp/plugin.js';
import { run } from '../package/source.js';
import { checkout, executable, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import ts from 'typescript';
import { transformSync } from 'esbuild';

const source = plugin(saying('loaded'));

test.each([
  ['tsc', ts.transpile(source, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 })],
  ['esbuild', transformSync(source, { format: 'cjs' }).code],
])('a plugin that %s compiled to CommonJS loads', (_, compiled) => {
  const { root } = tempProject({
    'quiz-lint.config.json': { plugins: ['./house.cjs'] },
    'house.cjs': compiled,
    'quiz.json': quiz('a'),
  });
  expect(run(root, ['node', executable])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('loaded'),
  });
});

test("a rule's type needs only a summary, and keeps the docs that are given", () => {
  const { path } = tempProject({
    'main.mts': `
      import { defineRule, type Example, type Rule } from ${JSON.stringify(join(checkout, 'src/plugin.js'))};
      const base = { id: 'a', level: 'error', check: () => [] } as const;
      export const short: Rule = defineRule({ ...base, docs: { summary: 'A.' } });
      export const bad: Example = defineRule({ ...base, docs: { summary: 'A.', why: 'B.', bad: [], good: [] } }).docs.bad;
      // @ts-expect-error The summary is required.
      defineRule({ ...base, docs: {} });`,
  });
  const program = ts.createProgram([path('main.mts')], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const errors = program.getSemanticDiagnostics(program.getSourceFile(path('main.mts')));
  expect(errors.map(({ messageText }) => messageText)).toEqual([]);
});
