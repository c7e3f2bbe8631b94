import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { globbySync } from 'globby';
import { describe, expect, test } from 'vitest';
import { builtInRules } from '../../rules/index.js';
import { openProject } from '../../src/index.js';
import { shared } from '../support/corpus.js';

const cases = join(shared, 'cases');

async function rulesReported(folder) {
  const project = await openProject({ cwd: join(cases, folder), config: false, presets: ['latest'] });
  const { diagnostics, failures, summary } = await project.lint();
  expect(failures).toEqual([]);
  expect(summary.files).toBeGreaterThan(0);
  return diagnostics.map(({ rule }) => rule);
}

describe.skipIf(!existsSync(cases))('the small cases', () => {
  for (const folder of globbySync('*/*', { cwd: cases, onlyDirectories: true }).sort()) {
    const [id] = folder.split('/');

    test.skipIf(!builtInRules.some((rule) => rule.id === id))(`${folder}/fails is reported`, async () => {
      expect(await rulesReported(`${folder}/fails`)).toContain(id);
    });

    test(`${folder}/passes has no finding`, async () => {
      expect(await rulesReported(`${folder}/passes`)).toEqual([]);
    });
  }
});
