import { describe, expect, test } from 'vitest';
import { lintText, openProject, QuizLintError } from '../src/index.js';
import { defineRule } from '../src/plugin.js';
import { testRule } from '../src/testing.js';
import { tempProject } from './support/project.js';
import { question, quiz } from './support/quizzes.js';

const faulty = quiz('a', { 0: { explanation: '' }, 1: { correct: 'B' } });

test('lintText and openProject give what the CLI prints', async () => {
  const files = tempProject({ 'a/quiz.json': faulty });
  const printed = JSON.parse((await files.run('--format', 'json', '--preset', 'strict')).stdout);
  expect(printed.diagnostics).toHaveLength(3);
  expect(lintText(files.read('a/quiz.json'), { filename: 'a/quiz.json', presets: ['strict'] })).toEqual(
    printed,
  );
  expect(await (await openProject({ cwd: files.root, presets: ['strict'] })).lint()).toEqual(printed);
});

test('a project fixes, reports, and sees later edits', async () => {
  const files = tempProject({ 'quiz.json': faulty });
  const project = await openProject({ cwd: files.root });
  const preview = await project.fix({ write: false });
  expect([files.readJson('quiz.json'), (await project.lint()).summary.errors]).toEqual([faulty, 1]);
  expect(await project.fix()).toEqual(preview);
  expect(preview.files).toEqual([{ file: 'quiz.json', text: files.read('quiz.json') }]);
  files.write({ 'quiz.json': quiz('a', {}, 4) });
  expect(await project.report()).toMatchObject({ questions: 4, chance: 0.25 });
});

test('bad settings throw a QuizLintError', async () => {
  for (const options of [{ presets: 'strict' }, { presets: [1] }, { rules: null }])
    expect(() => lintText('[]', options)).toThrow(QuizLintError);
  for (const options of [{ config: true }, { paths: 'a' }])
    await expect(openProject(options)).rejects.toThrow(QuizLintError);
  expect(() => lintText('[]', { rules: { 'one-pre-stage': ['error', { max: -1 }] } })).toThrow(QuizLintError);
  await expect(openProject({ cwd: tempProject().root, config: 'gone.json' })).rejects.toThrow(QuizLintError);
});

describe('testRule', () => {
  const [good, bad] = [[question(0)], [question(0, { question: 'Why' })]];
  const rule = defineRule({
    id: 'question-mark',
    level: 'warning',
    docs: { summary: 'No question mark.', why: 'House style.', good, bad },
    *check({ quiz }) {
      for (const { question: text } of quiz.questions) {
        if (!text || text.value.endsWith('?')) continue;
        yield {
          pointer: text.pointer,
          message: 'no question mark',
          fix: {
            description: 'add it',
            safe: true,
            edits: [{ op: 'set', pointer: text.pointer, value: `${text.value}?` }],
          },
        };
      }
    },
  });
  const invalid = {
    quiz: bad,
    findings: [{ pointer: '/0/question', message: 'question mark' }],
    fixed: [question(0, { question: 'Why?' })],
  };
  const cases = (changes = {}) => ({ valid: [{ quiz: good }], invalid: [{ ...invalid, ...changes }] });

  test('passes a sound test', () => {
    expect(() => testRule(rule, cases())).not.toThrow();
  });

  test.each([
    ['needs a valid and an invalid case', rule, { ...cases(), valid: [] }],
    ['same quiz', rule, { ...cases(), invalid: [invalid, invalid] }],
    ['must list its findings', rule, cases({ findings: [] })],
    ['must give its message', rule, cases({ findings: [{ pointer: '/0/question' }] })],
    ['does not match', rule, cases({ findings: [{ pointer: '/0/question', message: /other/ }] })],
    ['/0/options', rule, cases({ findings: [{ pointer: '/0/options', message: 'mark' }] })],
    ['must give `fixed`', rule, cases({ fixed: undefined })],
    ['Why?', rule, cases({ fixed: bad })],
    ['has no option', rule, cases({ options: { loud: true } })],
    ['fault of the file', rule, { ...cases(), valid: [{ quiz: [{ question: 'Why?' }] }] }],
    ['expected no finding', rule, { ...cases(), valid: [{ quiz: [question(1, { question: 'How' })] }] }],
    ['the bad example has no finding', { ...rule, docs: { ...rule.docs, bad: good } }, cases()],
  ])('refuses: %s', (message, tested, given) => {
    expect(() => testRule(tested, given)).toThrow(message);
  });
});
