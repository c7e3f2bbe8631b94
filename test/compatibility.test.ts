import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtInRules, presets } from '../rules/index.js';
import surface2 from './compatibility/v2/surface.json' with { type: 'json' };
import { checkout, runCli, tempProject } from './support/project.js';
import configSchema from '../schema/config.schema.json' with { type: 'json' };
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

describe('what was stored or written for release 0.2 still works', () => {
  const folder = join(import.meta.dirname, 'compatibility/v2');
  const stored = () => tempProject().copy(join(folder, 'project'));
  const written = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const pick = (list, keys) => list.map((entry) => keys.map((key) => entry[key]));

  test('the baseline and the exception accept every finding, and all are used', async () => {
    expect(await stored().lint()).toMatchObject({
      code: 0,
      stderr: '',
      diagnostics: [],
      summary: { baselined: written('diagnostics.json').diagnostics.length, excepted: 1 },
    });
  });

  test('the config and its mapping give the same findings, in the same fields', async () => {
    const [then, now] = [written('diagnostics.json'), await stored().lint('--no-baseline')];
    const keys = ['file', 'rule', 'severity', 'pointer', 'range'];
    expect(pick(now.diagnostics, keys)).toEqual(pick(then.diagnostics, keys));
    expect(fieldsOf(now)).toEqual(expect.arrayContaining(fieldsOf(then)));
  });

  test('compare gives the same changes, in the same fields', async () => {
    const project = stored().copy(join(folder, 'before'));
    project.git('init');
    project.git('add', '--all');
    project.git('commit', '--message', 'Before');
    const { code, stdout } = await project.copy(join(folder, 'project')).run('compare', '--format', 'json');
    const [then, now] = [written('compare.json'), JSON.parse(stdout)];
    const keys = ['kind', 'file', 'pointer', 'range'];
    expect([code, pick(now.changes, keys)]).toEqual([0, pick(then.changes, keys)]);
    expect(fieldsOf(now)).toEqual(expect.arrayContaining(fieldsOf(then)));
  });

  test('the flags, rules, options, mapping keys and inputs are all there', async () => {
    const includes = (now, then) => expect(now).toEqual(expect.arrayContaining(then));
    for (const [command, flags] of Object.entries(surface2.flags))
      includes((await runCli([command, '--help'].filter(Boolean))).stdout.match(/--[a-z-]+/g), flags);
    includes(
      presets.latest.rules.map(({ id }) => id),
      surface2.latest,
    );
    for (const [id, options] of Object.entries(surface2.rules))
      includes(Object.keys(builtInRules.find((rule) => rule.id === id).options ?? {}), options);
    includes(Object.keys(configSchema.properties.formats.items.properties), surface2.mappingKeys);
    includes(
      Object.keys(parse(readFileSync(join(checkout, 'action.yml'), 'utf8')).inputs),
      surface2.actionInputs,
    );
  });
});
