import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInRules } from '../rules/index.js';
import { FILE_FAULTS } from '../src/model/faults.js';
import { checkout, tempProject } from './support/project.js';

const ids = builtInRules.map(({ id }) => id);
const isNearMiss = (name) => name.startsWith('near-miss');

describe.each([...FILE_FAULTS.keys(), ...ids])('%s', (id) => {
  const folder = join(checkout, 'fixtures', id);
  const cases = existsSync(folder) ? readdirSync(folder) : [];
  const onlyThisRule = [
    '--preset',
    'latest',
    ...ids.flatMap((other) => (other === id ? [] : ['--rule', `${other}=off`])),
  ];
  const level = builtInRules.find((rule) => rule.id === id)?.level;
  const flags = level ? [...onlyThisRule, '--rule', `${id}=${level}`] : onlyThisRule;

  test('has a failing fixture and a near miss', () => {
    expect(new Set(cases.map(isNearMiss))).toEqual(new Set([true, false]));
  });

  test.each(cases)('%s', async (name) => {
    const project = tempProject().copy(join(folder, name));
    const before = await project.lint(...flags);
    expect(before.failures).toEqual([]);
    expect(before.diagnostics.some(({ rule }) => rule === id)).toBe(!isNearMiss(name));
    await expect((await project.run(...flags)).stdout).toMatchFileSnapshot(
      join(folder, name, 'expected.txt'),
    );
    if (!before.diagnostics.some(({ fix }) => fix)) return;

    const { stdout: diff } = await project.run(...flags, '--unsafe-fixes', '--diff');
    await expect(diff).toMatchFileSnapshot(join(folder, name, 'expected.diff'));
    const after = await project.lint(...flags, '--unsafe-fixes');
    expect(after.failures).toEqual([]);
    expect(after.diagnostics.filter(({ fix }) => fix)).toEqual([]);
    const faults = ({ diagnostics }) => diagnostics.filter(({ rule }) => FILE_FAULTS.has(rule)).length;
    expect(faults(after)).toBeLessThanOrEqual(faults(before));
  });
});
