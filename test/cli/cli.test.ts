import { Ajv } from 'ajv';
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { builtInRules } from '../../rules/index.js';
import { progressLine } from '../../src/cli/terminal.js';
import { displayWidth } from '../../src/language/width.js';
import { executable, hasProgram, runCli, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import manifest from '../../package.json' with { type: 'json' };
import diagnosticsSchema from '../../schema/diagnostics.schema.json' with { type: 'json' };

const warned = quiz('a', { 0: { explanation: '' } });
const broken = quiz('a', { 0: { explanation: '' }, 1: { correct: 4 } });

test.each([
  [quiz('a'), [], 0],
  [warned, [], 0],
  [warned, ['--max-warnings', '1'], 0],
  [warned, ['--max-warnings', '0'], 1],
  [warned, ['--max-warnings', '0', '--quiet'], 1],
  [broken, [], 1],
  [broken, ['--rule', 'correct-index-in-range=error', '--rule', 'correct-index-in-range=off'], 0],
])('exit code %#', async (data, args, code) => {
  expect((await tempProject({ 'quiz.json': data }).run(...args)).code).toBe(code);
});

test.each([[[]], [['.']], [['a/quiz.json', './b']], [['gone.json']]])(
  'a command line of paths alone, %j, acts as it does with a flag that changes nothing',
  async (paths) => {
    const project = tempProject({ 'a/quiz.json': broken, 'b/quiz.json': quiz('b') });
    const bare = await project.run(...paths);
    expect(bare.code).not.toBe(0);
    expect(bare).toEqual(await project.run('--format', 'pretty', ...paths));
  },
);

test.each([
  [['--fromat', 'json'], 'unknown flag --fromat; did you mean "--format"?'],
  [['--format', 'xml'], '--format takes one of'],
  [['--since'], '--since needs a value'],
  [['--max-warnings', 'many'], 'takes a whole number'],
  [['--rule', 'one-pre-stage'], '--rule takes id=off'],
  [['--rule', 'one-pre-stage=warn'], 'did you mean "warning"?'],
  [['--preset', 'stirct'], 'did you mean "strict"?'],
  [['--config', 'gone.json'], "can't read gone.json"],
  [['--config', 'x', '--no-config'], "can't be used together"],
  [['--output-file', 'quiz.json'], 'would overwrite quiz.json'],
  [['-', 'quiz.json'], 'standard input'],
  [['rules', 'x'], 'takes no path'],
  [['explain'], 'takes one rule id'],
  [['explain', 'stage-ordre'], 'did you mean "stage-order"?'],
  [['report', '--max-score', '40'], 'a share from 0 to 1'],
])('usage error: %j', async (args, message) => {
  expect(await tempProject({ 'quiz.json': broken }).run(...args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('help, version and completion', async () => {
  expect((await runCli(['--help'])).stdout).toMatch(/quiz-lint baseline[^]*--unsafe-fixes[^]*Examples:/);
  expect((await runCli(['shuffle', '--help'])).stdout).toContain('--seed');
  expect((await runCli(['--version'])).stdout).toBe(`${manifest.version}\n`);
  expect((await runCli(['completion'])).stdout).toContain('quiz-lint --get-yargs-completions');
  const complete = async (...words) =>
    (await runCli(['--get-yargs-completions', 'quiz-lint', ...words])).stdout.trim().split('\n');
  expect(await complete('ba')).toEqual(['baseline']);
  expect(await complete('--un')).toEqual(['--unsafe-fixes']);
  expect(await complete('shuffle', '--se')).toEqual(['--seed']);
  expect(await complete('--format', 'j')).toEqual(['json', 'junit']);
  expect(await complete('--format', '=', 's')).toEqual(['sarif']);
  expect(await complete('explain', 'stage-')).toEqual(['stage-order', 'stage-mix']);
  expect(await complete('lessons/')).toEqual(['']);
});

test('a folder named like a command is linted after --', async () => {
  expect((await tempProject({ 'rules/quiz.json': broken }).run('--', 'rules')).code).toBe(1);
});

test.each(['help', 'completion', '--help', '--get-yargs-completions', '1.10', '0x10'])(
  'a folder named %s is linted after --',
  async (name) => {
    const { stdout, code } = await tempProject({ [`${name}/quiz.json`]: broken }).run('--', name);
    expect([code, stdout]).toEqual([1, expect.stringContaining(`${name}/quiz.json`)]);
  },
);

test('a command name after a path is a path', async () => {
  const project = tempProject({
    'a/quiz.json': quiz('a'),
    'rules/quiz.json': '{',
    'completion/quiz.json': '{',
  });
  expect((await project.run('a', 'rules', 'completion')).stdout).toContain('2 errors in 3 files');
});

test('a file with a dash may have any extension, and a flag is not taken for a file', async () => {
  const project = tempProject({
    'a/b/-one.txt': '{',
    'a/b/quiz.json': warned,
    'a/b/c.json': {},
    'a/b/--max-warnings=0.0': '',
    'c.json': { rules: { 'no-empty-explanation': 'off' } },
  });
  const run = (...args) => runCli(args, { cwd: project.path('a/b') });
  expect((await run('-one.txt')).stdout).toContain('-one.txt:1');
  expect((await run('--config=../../c.json', 'quiz.json')).stdout).toContain('No findings in 1 file');
  expect((await run('--max-warnings=0.0')).stderr).toContain('but --max-warnings is 0');
});

test('rules shows the levels here, and explain knows every rule', async () => {
  const project = tempProject({ 'quiz-lint.config.json': { rules: { 'stage-order': 'error' } } });
  expect((await project.run('rules')).stdout).toMatch(/stage-order +error[^]*stage-mix +off/);
  for (const { id } of builtInRules)
    expect((await project.run('explain', id)).stdout).toMatch(/\nWhy\n[^]+\nBad\n[^]+\nGood\n/);
  expect((await project.run('explain', 'syntax')).stdout).toContain('always an error');
});

test('standard input stands for its file in the project', async () => {
  const { root: cwd } = tempProject({
    'a/quiz.json': '{',
    'b/quiz.json': quiz('b'),
    'quiz-lint.config.json': { ignore: ['drafts'] },
  });
  const lint = async (data, ...args) =>
    (await runCli(['--format', 'compact', ...args], { cwd, stdin: JSON.stringify(data) })).stdout;
  expect(await lint(warned, '-')).toMatch(/^<stdin>:1:\d+: warning\[no-empty-explanation]/);
  expect(await lint(quiz('b'), '--stdin-filename', 'a/quiz.json', '-')).toMatch(
    /^a\/quiz.json.*no-duplicate-lessons/,
  );
  expect(await lint(broken, '--stdin-filename', 'drafts/quiz.json', '-')).toBe('');
});

test('the JSON output fits its schema, and --quiet and --output-file apply to it', async () => {
  const project = tempProject({
    'quiz.json': quiz('a', { 0: { explanation: '' }, 1: { correct: 'B' }, 2: { options: ['x', 'x', 'y'] } }),
  });
  await project.run('--format', 'json', '--quiet', '--output-file', 'out/result.json', '.', 'missing');
  const output = project.readJson('out/result.json');
  expect(new Ajv().validate(diagnosticsSchema, output)).toBe(true);
  expect(output.summary).toEqual({
    files: 1,
    questions: 3,
    errors: 2,
    warnings: 1,
    baselined: 0,
    excepted: 0,
    fixable: 1,
  });
  expect(output.diagnostics.map(({ rule }) => rule)).toEqual(['schema', 'no-duplicate-options']);
});

test.each([
  [{}, [], undefined, false],
  [{ CI: 'true' }, [], undefined, false],
  [{}, [], 80, true],
  [{ NO_COLOR: '1' }, [], 80, false],
  [{ FORCE_COLOR: '0' }, [], 80, false],
  [{ FORCE_COLOR: '1' }, [], undefined, true],
  [{ FORCE_COLOR: '1' }, ['--color', 'never'], 80, false],
  [{ NO_COLOR: '1' }, ['--color', 'always'], undefined, true],
])('colour with %j, %j and %j columns: %j', async (env, args, columns, hasColor) => {
  const { stdout } = await runCli(args, { cwd: tempProject({ 'quiz.json': broken }).root, env, columns });
  expect(stdout.includes('\x1b[')).toBe(hasColor);
});

describe('frames', () => {
  const wide = quiz('a', { 1: { question: `${'很长的问题😀'.repeat(30)} ##[x] \u202E`, correct: 77 } });

  test.each([
    ['tabs', JSON.stringify(wide, null, '\t')],
    ['a minified line of Chinese', JSON.stringify(wide)],
  ])('line up and fit under %s', async (_, text) => {
    const { stdout } = await runCli(['--color', 'never', '--quiet'], {
      cwd: tempProject({ 'quiz.json': text }).root,
      columns: 80,
    });
    const [, , line, marks] = stdout.split('\n');
    expect(marks.trim()).toMatch(/^│ +\^\^$/);
    expect(displayWidth(line.slice(0, line.indexOf('77')))).toBe(marks.indexOf('^'));
    expect(displayWidth(line)).toBeLessThanOrEqual(80);
  });

  test('the few broken questions are listed again after many findings', async () => {
    const data = quiz('a', { ...Array(30).fill(longAnswer), 4: { correct: 9 } }, 30);
    expect((await tempProject({ 'quiz.json': data }).run()).stdout).toMatch(
      /broken for learners \(1\):\n.*correct-index-in-range[^]*29 +error +option-length-balance[^]*quiz-lint baseline/,
    );
  });
});

test('the progress line shows on a terminal once a run is long, and is erased', () => {
  const written = [];
  const stderr = { write: (text) => written.push(text), columns: 80 };
  let time = 0;
  const progress = progressLine({ stderr, env: {} }, () => time);
  for (let done = 0; done < 4; done++, time += 300) progress(done, 4);
  expect(written).toEqual(['\rChecking file 3 of 4\x1b[K', '\r\x1b[K']);
  expect(progressLine({ stderr: { write: stderr.write }, env: {} })).toBeUndefined();
});

test.skipIf(!hasProgram('bash'))('a closed pipe is no failure, and a slow one loses nothing', () => {
  const project = tempProject({ 'quiz.json': quiz('a', Array(2000).fill(longAnswer), 2000) });
  const piped = (reader) =>
    spawnSync('bash', ['-c', `"$0" "$1" | ${reader}; exit \${PIPESTATUS[0]}`, process.execPath, executable], {
      cwd: project.root,
      encoding: 'utf8',
    });
  expect(piped('head -c 7')).toMatchObject({ status: 1, stdout: 'warning', stderr: '' });
  expect(piped('(sleep 0.5; tail -n 5)').stdout).toContain('Found 2,001 errors');
});

test.each([
  [30, '0.5', 1],
  [30, '1', 0],
  // Three right out of three could be luck.
  [3, '0.5', 0],
])('report on %i guessable questions with --max-score %s exits with %i', async (count, limit, code) => {
  const project = tempProject({
    'quiz.json': quiz('a', Array(count).fill(longAnswer), count),
    'quiz2.json': '{',
  });
  const result = await project.run('report', '--max-score', limit);
  expect([result.code, result.stderr.includes('but --max-score is')]).toEqual([code, code === 1]);
  expect(result.stderr).toContain('Not scored: 1 file');
});

test('a file whose name looks like a flag is a path, as hooks put no -- before it', async () => {
  const project = tempProject({ '-x/quiz.json': broken, '--output-file=quiz.json': warned });
  const { diagnostics } = await project.lint(
    '--rule',
    'no-duplicate-questions=off',
    '-x/quiz.json',
    '--output-file=quiz.json',
  );
  expect([...new Set(diagnostics.map(({ file }) => file))]).toEqual([
    '--output-file=quiz.json',
    '-x/quiz.json',
  ]);
});

test('a run without the preset latest mentions it in one line, and init turns it on', async () => {
  const project = tempProject({ 'a/quiz.json': quiz('a') });
  const mentions = async (...args) => (await project.run(...args)).stdout.match(/^.*"latest".*$/gm) ?? [];
  expect(await mentions()).toHaveLength(1);
  expect(await mentions('--preset', 'latest')).toEqual([]);
  await project.run('init');
  expect(await mentions()).toEqual([]);
});
