import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpus, hasCorpus } from '../support/corpus.js';
import { tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import { eventually, json, startEditor } from './client.js';
import { plugin, saying } from './plugin.js';

const fromOne = ({ start, end }) => ({
  start: { line: start.line + 1, column: start.character + 1 },
  end: { line: end.line + 1, column: end.character + 1 },
});

/** Opens every JSON file, as an editor reads it, and expects the diagnostics of `quiz-lint` run in the folder. */
async function expectSameAsCli(project) {
  const { diagnostics } = await project.lint();
  const expected = diagnostics.map(({ file, rule, severity, range, message, help, related }) => ({
    file,
    rule,
    severity,
    range,
    message: help ? `${message}\nhelp: ${help}` : message,
    related: related.map(({ file, range, message }) => ({ file, range, message })),
  }));
  const editor = await startEditor(project, { options: { showBaselined: false } });
  const names = readdirSync(project.root, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.endsWith('.json'))
    .sort();
  for (const name of names) await editor.open(name, project.read(name).replace(/^\uFEFF/, ''));
  const shown = () =>
    names.flatMap((file) =>
      (editor.shown(file) ?? []).map(({ code, severity, range, message, relatedInformation }) => ({
        file,
        rule: code,
        severity: { 1: 'error', 2: 'warning' }[severity],
        range: fromOne(range),
        message,
        related: relatedInformation.map(({ location, message }) => ({
          file: editor.nameOf(location.uri),
          range: fromOne(location.range),
          message,
        })),
      })),
    );
  await editor.hints(names.at(-1));
  await eventually(shown).toEqual(expected);
  expect(editor.messages).toEqual([]);
  return new Set(expected.map(({ rule }) => rule));
}

const course = {
  'a/quiz.json': quiz('a', { 1: longAnswer, 2: { correct: 4 } }),
  'a/quiz.zh.json': quiz('a', { 0: { question: '😀 哪个颜色？', correct: 3 } }),
  'b/quiz.json': `\uFEFF${JSON.stringify(quiz('b', { 0: { question: '😀 颜色？', stage: 'Pre' } }))}`,
  'c/quiz.json': json(quiz('a', { 1: { explanation: undefined } })).replaceAll('\n', '\r\n'),
  'd/quiz.json': '{ "questions": [ { "stage": "pre", ',
  'e/quiz.json': json(quiz('e')).replace('"title"', '"title": "", "title"'),
  'f/quiz.json': Buffer.from(json(quiz('café')), 'latin1'),
  'quizzes/loops.json': quiz('loops', { 1: longAnswer }),
  'drafts/quiz.json': quiz('drafts', { 1: longAnswer }),
  'built/quiz.json': '{',
  'node_modules/course/quiz.json': '{',
  'notes.json': quiz('notes', { 1: longAnswer }),
  'package.json': { name: 'course' },
  '.gitignore': 'built/\n',
};

test('with no config, the workspace folder is the project', async () => {
  expect([...(await expectSameAsCli(tempProject(course)))].sort()).toEqual([
    'correct-index-in-range',
    'duplicate-key',
    'encoding',
    'no-duplicate-lessons',
    'no-duplicate-questions',
    'option-length-balance',
    'schema',
    'syntax',
    'translation-parity',
  ]);
});

test('with a config, its plugin, schema and layouts, and a baseline', async () => {
  const project = tempProject({
    ...course,
    'quiz-lint.config.json': {
      presets: ['strict'],
      ignore: ['drafts'],
      plugins: ['./house.mjs'],
      schema: './house.schema.json',
      translations: [{ source: '{path}/quiz.json', translation: 'i18n/{lang}/{path}.json' }],
      overrides: [{ files: ['a/**'], rules: { 'option-length-balance': 'warning' } }],
    },
    'house.mjs': plugin(saying('a house finding')),
    'house.schema.json': { required: ['author'] },
  });
  await project.run('baseline', 'quizzes');
  project.write({ 'i18n/fr/a.json': quiz('a', {}, 2) });
  expect((await project.lint()).summary.baselined).toBeGreaterThan(0);
  expect([...(await expectSameAsCli(project))]).toEqual(expect.arrayContaining(['house/rule', 'stage-mix']));
});

test.skipIf(!hasCorpus).each(['broken', 'translated'])('on the real quizzes in %s', async (name) => {
  expect((await expectSameAsCli(tempProject().copy(join(corpus, name)))).size).toBeGreaterThan(1);
});
