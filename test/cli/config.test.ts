import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { executable, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';

const CONFIG = 'quiz-lint.config.json';
const unexplained = (name) => quiz(name, { 0: { explanation: '' } });
const levels = async (project, ...args) =>
  (await project.lint(...args)).diagnostics.map(({ file, rule, severity }) => `${file} ${severity} ${rule}`);

describe('levels and options', () => {
  test('strict makes the warnings of every preset errors, in any order, and "rules" wins', async () => {
    const data = quiz('flags', {
      0: { explanation: '', options: ['Amber', 'Green', 'Black', 'None of the above'] },
    });
    for (const presets of [
      ['strict', 'item-writing'],
      ['item-writing', 'strict'],
    ]) {
      const project = tempProject({
        'flags/quiz.json': data,
        [CONFIG]: { presets, rules: { 'stage-mix': 'off', 'no-empty-explanation': 'warning' } },
      });
      expect(await levels(project)).toEqual([
        'flags/quiz.json error no-none-of-the-above',
        'flags/quiz.json warning no-empty-explanation',
      ]);
    }
  });

  test('overrides win over "rules", later ones over earlier, and flags over all', async () => {
    const overrides = [
      { files: ['b/**', 'c'], rules: { 'no-empty-explanation': 'off' } },
      { files: ['c/quiz.json'], rules: { 'no-empty-explanation': 'warning' } },
    ];
    const project = tempProject({
      'a/quiz.json': unexplained('a'),
      'b/quiz.json': unexplained('b'),
      'c/quiz.json': unexplained('c'),
      [CONFIG]: { rules: { 'no-empty-explanation': 'error' }, overrides },
    });
    expect(await levels(project)).toEqual([
      'a/quiz.json error no-empty-explanation',
      'c/quiz.json warning no-empty-explanation',
    ]);
    expect(await levels(project, '--rule', 'no-empty-explanation=warning')).toHaveLength(3);
  });

  test('a level alone keeps the options set before it', async () => {
    const project = tempProject({
      'quiz.json': quiz('a', { 1: longAnswer }),
      [CONFIG]: { rules: { 'option-length-balance': ['error', { gap: 99 }] } },
    });
    expect(await levels(project, '--rule', 'option-length-balance=warning')).toEqual([]);
    expect(await levels(project, '--no-config')).toHaveLength(1);
  });
});

test.each([
  ['{\n  "preset": []\n}', '2:3: unknown key "preset"; did you mean "presets"?'],
  [
    '{"presets": ["stict"]}',
    '1:14: entry 0 of "presets" is "stict", but that is not allowed; did you mean "strict"?',
  ],
  ['{"rules": {"one-pre-stge": "off"}}', '1:12: unknown rule "one-pre-stge"; did you mean "one-pre-stage"?'],
  ['{"rules": {"one-pre-stage": "warn"}}', '1:29: "warn" is not a level; did you mean "warning"?'],
  ['{"rules": {"one-pre-stage": {"max": 2}}}', '1:29: "one-pre-stage" takes a level, or a level and options'],
  [
    '{"rules": {"option-length-balance": ["error", {"raito": 2}]}}',
    '1:48: "option-length-balance" has no option "raito"; did you mean "ratio"?',
  ],
  ['{"rules": {"one-pre-stage": ["error", {"max": "2"}]}}', '1:47: "max" is "2", but must be a whole number'],
  ['{"rules": {"syntax": "off"}}', '1:12: "syntax" is a fault of the file'],
  ['{"rules": {"__proto__": "off"}}', '1:12: unknown rule "__proto__"'],
  ['{"overrides": [{"files": [], "rules": {"x": "off"}}]}', '1:40: unknown rule "x"'],
  ['{"files": "a"}', '1:11: "files" is "a", but must be a list'],
  [
    '{"translations": [{"source": "a/{path}", "translation": "b/{path}"}]}',
    '1:57: "translation" must be a path with {lang}',
  ],
  ['{"plugins": ["./gone.mjs"]}', '1:14: can\'t load the plugin "./gone.mjs": there is no such file'],
  ['{"rules": {},}', '1:13: trailing comma'],
  ['{"rules": {}, "rules": {}}', '1:15: "rules" appears twice'],
  ['[]', '1:1: the config is a list, but must be an object'],
])('a bad config is a located error: %s', async (config, message) => {
  expect(await tempProject({ 'quiz.json': quiz('a'), [CONFIG]: config }).run()).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(`quiz-lint: ${CONFIG}:${message}`),
  });
});

describe("the user's own schema", () => {
  const question = {
    required: ['explanation', 'source'],
    properties: { source: { type: 'string', format: 'uri' } },
  };

  test.each([
    ['draft-07', { properties: { questions: { items: question } } }],
    [
      '2020-12',
      {
        $schema: 'https://json-schema.org/draft/2020-12/schema',
        properties: { questions: { items: { $ref: './question.json' } } },
      },
    ],
  ])('is checked on top, with formats, and repeats no fault: %s', async (_, schema) => {
    const data = quiz('a', {
      0: { source: 'https://example.org/flags' },
      1: { source: 'a book' },
      2: { explanation: undefined },
    });
    const project = tempProject({
      'quiz.json': data,
      'house/main.json': schema,
      'house/question.json': question,
      [CONFIG]: { schema: './house/main.json', rules: { 'no-unknown-keys': 'off' } },
    });
    expect((await project.lint()).diagnostics.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([
      'schema: "source" is "a book", but must match format "uri"',
      'schema: "explanation" is missing',
      'schema: "source" is missing',
    ]);
  });

  test.each([
    [{ properties: { title: { type: 'text' } } }, 'house.json:4:15: this is not valid JSON Schema'],
    [{ $ref: 'https://example.invalid/s.json' }, 'schemas are only read from disk'],
    ['{', 'house.json:1:1: the file is cut off'],
  ])('gives a clear message where it is bad: %j', async (schema, message) => {
    expect(
      await tempProject({
        'quiz.json': quiz('a'),
        'house.json': schema,
        [CONFIG]: { schema: 'house.json' },
      }).run(),
    ).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

describe('plugins, through the built CLI', () => {
  const plugin = (rule, head = '') =>
    `${head}export default { name: 'house', apiVersion: 1, rules: [{ id: 'own', level: 'error', docs: { summary: 'Ours.' }, ${rule} }] };`;
  const shouting = plugin(`
    options: { word: { type: 'string', default: 'Amber', description: 'The word.' } },
    *check({ quiz, options }) {
      for (const { value, pointer } of quiz.answerable[0].options.value) {
        if (value === options.word) yield { pointer, message: 'too quiet', fix: { description: 'shout', safe: true, edits: [{ op: 'set', pointer, value: value.toUpperCase() }] } };
      }
    }`);
  function run(files, ...args) {
    const project = tempProject({
      'quiz.json': unexplained('a'),
      [CONFIG]: { plugins: ['./tools/house.mjs'] },
      ...files,
    });
    return {
      project,
      ...spawnSync(process.execPath, [executable, ...args], { cwd: project.root, encoding: 'utf8' }),
    };
  }

  test('a plain .mjs file reports, takes options and fixes', () => {
    const files = {
      'tools/house.mjs': shouting,
      [CONFIG]: { plugins: ['./tools/house.mjs'], rules: { 'house/own': ['warning', { word: 'Black' }] } },
    };
    expect(run(files, '--format', 'compact').stdout).toContain(
      'quiz.json:11:9: warning[house/own]: too quiet',
    );
    expect(run(files, '--fix').project.readJson('quiz.json').questions[0].options).toEqual([
      'Amber',
      'Green',
      'BLACK',
      'White',
    ]);
    expect(run(files, 'explain', 'house/own').stdout).toContain('word: "Black" (default "Amber")');
  });

  test('a package is found from the root', () => {
    const files = {
      'node_modules/house/package.json': { exports: { import: './main.mjs' } },
      'node_modules/house/main.mjs': shouting,
      [CONFIG]: { plugins: ['house'] },
    };
    expect(run(files).stdout).toContain('error[house/own]');
  });

  test.each([
    [plugin('check() { throw new Error("boom"); }'), 'the rule house/own failed on quiz.json: boom'],
    [plugin('async check() { throw new Error("boom"); }'), 'cannot be async'],
    [plugin('check: () => [{ message: "where?" }]'), 'a finding needs a "pointer"'],
    [plugin('collect: () => 1, check() { throw "boom"; }'), 'the rule house/own failed: boom'],
  ])('a rule that fails gives exit 2, and the others still report: %#', (source, message) => {
    const { status, stdout, stderr } = run({ 'tools/house.mjs': source });
    expect([status, stdout, stderr]).toEqual([
      2,
      expect.stringContaining('no-empty-explanation'),
      expect.stringContaining(message),
    ]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ['throw new Error("boom");', 'boom'],
    ['export default {', "can't load the plugin"],
    ['export const rules = [];', 'default export'],
    ['export default { name: "house", apiVersion: 2, rules: [] };', '"apiVersion" is 2'],
    [plugin(''), 'needs a "check" function'],
    [plugin('check() {}', 'await new Promise(() => {});'), 'never finished'],
    [plugin('check() {}', 'setTimeout(() => { throw new Error("late"); });'), 'late'],
  ])('a bad plugin gives a message and exit 2: %s', (source, message) => {
    const { status, stderr } = run({ 'tools/house.mjs': source });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ['[{ op: "remove", pointer: "/questions/0/correct" }]', 'it would break the file'],
    ['[{ op: "set", pointer: "/nowhere", value: 1 }]', 'there is nothing at /nowhere'],
    ['[{ op: "set", pointer: "/title", value: quiz.title.value + "!" }]', 'never finish'],
  ])('a bad fix is not written: %s', (edits, message) => {
    const source = plugin(
      `check: ({ quiz }) => [{ pointer: '', message: 'x', fix: { description: 'x', safe: true, edits: ${edits} } }]`,
    );
    const { status, stderr, project } = run({ 'tools/house.mjs': source }, '--fix');
    expect([status, stderr, project.readJson('quiz.json')]).toEqual([
      2,
      expect.stringContaining(message),
      unexplained('a'),
    ]);
  });
});

test.each([
  [{ formats: [{ files: ['!drafts'] }] }, '"files" needs a glob that does not start with "!"'],
  [{ schema: '.' }, "can't read .: it is a folder"],
])('the config %j names its fault', async (config, message) => {
  const { code, stderr } = await tempProject({ 'quiz-lint.config.json': config }).run();
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
});
