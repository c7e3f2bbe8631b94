import { expect, test } from 'vitest';
import { builtInRules } from '../rules/index.js';
import { exampleFiles } from '../src/project/example.js';
import { tempProject } from './support/project.js';

async function rulesFiring(id, example) {
  const project = tempProject(Object.fromEntries(exampleFiles(example)));
  const { diagnostics, failures } = await project.lint(
    ...builtInRules.flatMap((rule) => ['--rule', `${rule.id}=${rule.id === id ? 'error' : 'off'}`]),
  );
  expect(failures).toEqual([]);
  return [...new Set(diagnostics.map(({ rule }) => rule))];
}

test.each(builtInRules)(
  '$id: the bad example in its docs fails, and the good one passes',
  async ({ id, docs }) => {
    expect(Object.keys(docs)).toEqual(expect.arrayContaining(['summary', 'why', 'bad', 'good']));
    expect(await rulesFiring(id, docs.bad)).toEqual([id]);
    expect(await rulesFiring(id, docs.good)).toEqual([]);
  },
);
