import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { presets } from '../rules/index.js';
import { runCli, tempProject } from './support/project.js';
import * as library from '../src/index.js';
import * as plugin from '../src/plugin.js';
import * as testing from '../src/testing.js';
import surface from './compatibility/v1/surface.json' with { type: 'json' };

/** Every field's path and type: what a program that reads the JSON relies on. */
function fieldsOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return [
    ...new Set(
      Object.entries(value).flatMap(([key, inner]) =>
        fieldsOf(inner, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
      ),
    ),
  ];
}

describe('what was stored or written for version 1 still works', () => {
  const stored = () => tempProject().copy(join(import.meta.dirname, 'compatibility/v1'));

  test('the baseline accepts every finding, and has no stale entry', async () => {
    const project = stored();
    const baselined = project.readJson('diagnostics.json').diagnostics.length;
    expect(await project.lint()).toMatchObject({
      code: 0,
      stderr: '',
      diagnostics: [],
      summary: { baselined },
    });
  });

  test('the config and the plugin give the same findings, in the same fields', async () => {
    const project = stored();
    const [then, now] = [project.readJson('diagnostics.json'), await project.lint('--no-baseline')];
    const stable = ({ diagnostics }) =>
      diagnostics.map(({ file, rule, severity, pointer, range }) => ({
        file,
        rule,
        severity,
        pointer,
        range,
      }));
    expect(stable(now)).toEqual(stable(then));
    expect(now.summary).toMatchObject(then.summary);
    expect(fieldsOf(now)).toEqual(expect.arrayContaining(fieldsOf(then)));
  });

  test("the report's fields are all there", async () => {
    const project = stored();
    const now = JSON.parse((await project.run('report', '--format', 'json')).stdout);
    expect(fieldsOf(now)).toEqual(expect.arrayContaining(fieldsOf(project.readJson('report.json'))));
  });

  test('the exports, flags, presets and options are all there', async () => {
    for (const [name, module] of Object.entries({ library, plugin, testing }))
      expect(Object.keys(module)).toEqual(expect.arrayContaining(surface.exports[name]));
    for (const [command, flags] of Object.entries(surface.flags)) {
      const help = (await runCli([command, '--help'].filter(Boolean))).stdout;
      expect(help.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(flags));
    }
    for (const [name, rules] of Object.entries(surface.presets)) {
      expect(presets[name].rules.map(({ id }) => id)).toEqual(Object.keys(rules));
      for (const { id, level, options = {} } of presets[name].rules)
        expect([level, ...Object.keys(options)]).toEqual(expect.arrayContaining(rules[id]));
    }
  });
});
