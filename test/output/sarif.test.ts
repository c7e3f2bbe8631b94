import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { corpus, hasCorpus, shared } from '../support/corpus.js';
import { runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { diagnostic, range, render, threeFindings } from './samples.js';

const schemaPath = join(shared, 'sarif/sarif-schema-2.1.0.json');
const runOf = (text) => JSON.parse(text).runs[0];
const uriOf = ({ physicalLocation }) => physicalLocation.artifactLocation.uri;

describe.skipIf(!existsSync(schemaPath))('the official schema accepts', () => {
  function violations(text) {
    const ajv = addFormats(new Ajv({ strict: false }));
    ajv.validate(JSON.parse(readFileSync(schemaPath, 'utf8')), JSON.parse(text));
    return ajv.errors ?? [];
  }

  test.each([
    ['a clean run', { 'quiz.json': quiz('a') }, []],
    ['findings', threeFindings, []],
    ['failures', {}, ['gone.json', '*.none']],
    ['odd names and related places', { '题 #?%[1]:/quiz.json': quiz('a'), 'b/quiz.json': quiz('a') }, []],
    ['an empty file', { 'quiz.json': '' }, []],
  ])('%s', async (_, files, paths) => {
    expect(violations((await tempProject(files).run('--format', 'sarif', ...paths)).stdout)).toEqual([]);
  });

  test.skipIf(!hasCorpus)('the real quizzes', async () => {
    const { stdout } = await runCli(['--format', 'sarif', 'curriculum', 'broken'], { cwd: corpus });
    expect(runOf(stdout).results.length).toBeGreaterThan(2000);
    expect(violations(stdout)).toEqual([]);
  });
});

test('has what code scanning needs of rules and results', async () => {
  const project = tempProject(threeFindings);
  project.git('init');
  const run = runOf((await runCli(['--format', 'sarif'], { cwd: project.path('course') })).stdout);
  expect(run).toMatchObject({ columnKind: 'utf16CodeUnits', invocations: [{ executionSuccessful: true }] });
  expect(run.results.map(({ level, locations }) => [level, uriOf(locations[0])])).toEqual([
    ['error', 'course/c%20d/quiz.json'],
    ['error', 'course/b/quiz.json'],
    ['warning', 'course/a/quiz.json'],
  ]);
  const text = { text: expect.stringMatching(/\w/) };
  for (const { ruleId, ruleIndex, locations, partialFingerprints } of run.results) {
    expect(run.tool.driver.rules[ruleIndex]).toMatchObject({
      id: ruleId,
      shortDescription: text,
      fullDescription: text,
      help: text,
    });
    expect(Object.keys(locations[0].physicalLocation.region)).toEqual([
      'startLine',
      'startColumn',
      'endLine',
      'endColumn',
    ]);
    expect(Object.keys(partialFingerprints)).toEqual(['quizLintFinding/v1']);
  }
});

test('a failure makes the run unsuccessful', () => {
  const { invocations } = runOf(render('sarif', [], { failures: [{ message: 'it broke' }] }));
  expect(invocations).toEqual([
    {
      executionSuccessful: false,
      toolExecutionNotifications: [{ level: 'error', message: { text: 'it broke' } }],
    },
  ]);
});

test.each([
  ['a {0} b', 'a {{0}} b'],
  ['[here](1)', '\\[here\\](1)'],
  ['list[0]', 'list[0]'],
])('the text %s is no placeholder or link', (message, text) => {
  expect(runOf(render('sarif', [diagnostic({ message })])).results[0].message).toEqual({ text });
});

test("keeps within code scanning's limits, dropping the least urgent results and saying so", () => {
  const related = Array(150).fill({ file: 'quiz.json', message: 'here too', range: range(1, 1) });
  const diagnostics = [
    ...Array.from({ length: 25_000 }, () => diagnostic({ severity: 'warning' })),
    diagnostic({ related }),
  ];
  const rules = { 'some-rule': { category: 'style', summary: 'Short.', why: 'Long. '.repeat(500) } };
  const { results, tool, invocations } = runOf(render('sarif', diagnostics, { rules }));
  expect(results).toHaveLength(25_000);
  expect(results[0].level).toBe('error');
  expect(results[0].relatedLocations).toHaveLength(100);
  expect(tool.driver.rules[0].fullDescription.text).toHaveLength(1024);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('1 least urgent finding');
});

test.each([
  [5000, []],
  [5001, [expect.stringContaining('keeps only the top 5,000 results')]],
])('with %i findings the most urgent comes first, and any loss is told', (count, notes) => {
  const warnings = Array.from({ length: count - 1 }, () => diagnostic({ severity: 'warning' }));
  const { results, invocations } = runOf(render('sarif', [...warnings, diagnostic()]));
  expect([results.length, results[0].level]).toEqual([count, 'error']);
  expect(invocations[0].toolExecutionNotifications.map(({ message }) => message.text)).toEqual(notes);
});
