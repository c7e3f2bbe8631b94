import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src/output/formats.js';
import { runActionIn } from '../action/support.js';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { commandsIn } from './runner.js';

const ATTACKS = [
  '##[error]MARK',
  '::stop-commands::MARK',
  '</td><script>MARK',
  '%0A::add-mask::MARK',
  'MARK\n::add-mask::x',
  'MARK\r::add-mask::x',
  '\x1b[2J\x1b]0;MARK\x07\x9b2J',
  'MARK | ![x](y) `z`',
];

const OWN_MARKUP = /<br>|<\/?(?:details|summary)>|`quiz-lint explain <rule>`/g;

/** Puts the text in file names, keys, values, a fixable place, a file that is no JSON and a missing path. */
function hostileProject(text) {
  const lesson = quiz(text, {
    // Text that looks like code gets no fix, so the diff needs this old key name.
    0: { question: undefined, prompt: text },
    1: { options: [text, text, `${text} \u200B2`, 'White'], [text]: 1 },
    2: { stage: text },
  });
  return {
    project: tempProject({
      [`${text}.quiz.json`]: lesson,
      [`${text}.copy.quiz.json`]: lesson,
      [`${text}.raw.quiz.json`]: `[\n${text}\n]`,
    }),
    missing: `${text}.json`,
  };
}

function expectInert(output, ownCommands = []) {
  // eslint-disable-next-line no-control-regex
  expect(output).not.toMatch(/[\0-\x08\x0B-\x1F\x7F-\x9F]|##\[/);
  const commands = commandsIn(output);
  expect(commands.filter(({ name }) => !ownCommands.includes(name))).toEqual([]);
  // The runner copies each message to the log.
  for (const { message } of commands) expect(commandsIn(message)).toEqual([]);
}

describe.skipIf(process.platform === 'win32').each(ATTACKS)('%j stays text', (text) => {
  test.each(Object.keys(FORMATS))('in the format %s', async (format) => {
    const { project, missing } = hostileProject(text);
    const { stdout, stderr } = await project.run('--format', format, '.', missing);
    expect(stdout).toContain('MARK');
    expect(stderr).toContain('MARK');
    expectInert(stdout, format === 'github' ? ['error', 'warning'] : []);
    expectInert(stderr);
    if (format === 'junit') expect(stdout).not.toContain('<script');
    if (['json', 'sarif', 'gitlab'].includes(format)) expect(JSON.parse(stdout)).toBeTypeOf('object');
    if (format === 'github') {
      const { diagnostics, failures } = await project.lint('.', missing);
      expect(commandsIn(stdout)).toHaveLength(diagnostics.length + failures.length);
    }
  });

  test('in a diff', async () => {
    const { project, missing } = hostileProject(text);
    const { stdout, stderr } = await project.run('--diff', '--unsafe-fixes', '.', missing);
    expect(stdout).toMatch(/^\+.*MARK/m);
    expectInert(stdout);
    expectInert(stderr);
  });

  test("in the Action's log and summary", async () => {
    const { project } = hostileProject(text);
    const { stdout, stderr, summary, outputs } = await runActionIn(project.root);
    expect(stdout).toContain('MARK');
    expectInert(stdout, ['error', 'warning', 'group', 'endgroup']);
    expect(stderr).toBe('');

    expect(summary).toContain('MARK');
    expectInert(summary);
    expect(summary.replace(OWN_MARKUP, '')).not.toMatch(/<|(?<!\\)\[/);
    const rows = summary.match(/^\| (?:error|warning) .*/gm);
    expect(rows).toHaveLength(Number(outputs.errors) + Number(outputs.warnings));
    for (const row of rows) expect(row.replace(/\\./g, '').split('|')).toHaveLength(5);
  });

  test("in the Action's complaint about a config", async () => {
    const project = tempProject({ 'quiz.json': quiz('a'), 'quiz-lint.config.json': { plugins: [text] } });
    const { code, stdout, summary } = await runActionIn(project.root);
    expect(code).toBe(2);
    expect(stdout).toContain('MARK');
    expectInert(stdout, ['error']);
    expectInert(summary);
    expect(summary).not.toContain('<');
  });
});
