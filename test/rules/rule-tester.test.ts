import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInRules } from '../../rules/index.js';
import { testRule } from '../../src/testing.js';
import { checkout, tempProject } from '../support/project.js';

const CONFIG = 'quiz-lint.config.json';

/** A fixture as a case for the rule tester, which must find and fix what the command line does. */
async function caseOf(id, folder) {
  const project = tempProject().copy(folder);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.json') && path !== CONFIG)
    .sort();
  const read = () => ({ files: Object.fromEntries(paths.map((path) => [path, project.readJson(path)])) });
  const flags = builtInRules.flatMap((rule) => ['--rule', `${rule.id}=${rule.id === id ? 'error' : 'off'}`]);

  const quiz = read();
  const options = existsSync(project.path(CONFIG)) ? project.readJson(CONFIG).rules[id][1] : undefined;
  const { diagnostics } = await project.lint(...flags, ...paths);
  const own = diagnostics.filter(({ rule }) => rule === id);
  for (const { message } of own) expect(project.read('expected.txt')).toContain(message);
  const hasFix = own.some(({ fix }) => fix);
  if (hasFix) await project.run(...flags, '--unsafe-fixes');
  return {
    quiz,
    options,
    broken: own.length < diagnostics.length,
    findings: own.map(({ file, pointer, message }) => ({ path: file, pointer, message })),
    fixed: hasFix ? read() : undefined,
  };
}

test.each(builtInRules)('$id passes the rule tester with its fixtures and its docs', async (rule) => {
  const folder = join(checkout, 'fixtures', rule.id);
  const valid = [];
  const invalid = [];
  for (const name of readdirSync(folder))
    (name.startsWith('near-miss') ? valid : invalid).push(await caseOf(rule.id, join(folder, name)));
  testRule(rule, { valid, invalid });
  expect(() => testRule({ ...rule, check: () => [] }, { valid, invalid })).toThrow('invalid[0]');
});
