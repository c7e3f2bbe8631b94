import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { lintFiles, resultOf } from '../../src/engine/lint.js';
import { Linter } from '../../src/engine/linter.js';
import { memorySnapshot } from '../../src/engine/snapshot.js';
import { lintText } from '../../src/index.js';
import { applySplices, composeSplices } from '../../src/model/splice.js';
import { commitFiles } from '../../src/project/git/commit-files.js';
import { commitSnapshot } from '../../src/project/git/commit-snapshot.js';
import { openWorkspace } from '../../src/project/workspace.js';
import { contentFromText } from '../../src/readers/content.js';
import { cached } from '../../src/util/cache.js';
import { seeded } from '../support/layouts.js';
import { tempProject } from '../support/project.js';
import { longAnswer, question, quiz } from '../support/quizzes.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));

test('lintText withholds what the command line withholds', async () => {
  const text = JSON.stringify([question(1, { stage: 'post' }), question(0, { correct: 4 })], null, 2);
  const { diagnostics } = await tempProject({ 'quiz.json': text }).lint();
  const stageOrder = diagnostics.find(({ rule }) => rule === 'stage-order');
  expect(stageOrder.help).toContain('no automatic fix');
  expect(asJson(lintText(text).diagnostics)).toEqual(diagnostics);
});

test("a file's result is plain data", async () => {
  const { root } = tempProject({ 'quiz.json': quiz('a', { 1: longAnswer, 2: { stage: 'Pre' } }) });
  const { linter, selected } = await openWorkspace({ cwd: root });
  const result = linter.check(selected[0]);
  expect(result.diagnostics.map(({ rule }) => rule)).toEqual(['schema', 'option-length-balance']);
  expect(asJson(result)).toEqual(result);
});

test('a commit is linted as its checkout was', async () => {
  const project = tempProject({
    'course/quiz-lint.config.json': { ignore: ['drafts'] },
    'course/课 1/quiz.json': quiz('一', { 1: longAnswer }),
    'course/课 1/quiz.fr.json': quiz('une', { 1: { correct: 3 } }),
    'course/empty/quiz.json': '',
    'course/drafts/quiz.json': '{',
    'course/notes.json': '{',
    'other/quiz.json': '{',
  });
  project.git('init');
  project.git('add', '.');
  project.git('commit', '--message', 'Add a course');
  const cwd = project.path('course/empty');
  const workspace = await openWorkspace({ cwd });
  const before = resultOf(workspace.linter, workspace.lint());
  expect(before.diagnostics.map(({ rule }) => rule)).toEqual([
    'translation-parity',
    'option-length-balance',
    'syntax',
  ]);

  project.write({ 'course/课 1/quiz.json': '{', 'course/new/quiz.json': '{' });
  const linter = new Linter(
    commitSnapshot(workspace.config, commitFiles(project.root, 'HEAD'), cwd),
    workspace.config,
  );
  expect(resultOf(linter, lintFiles(linter))).toEqual(before);
});

test('composed splices do what their parts do in turn', () => {
  const steps = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.string({ maxLength: 3 })), { maxLength: 5 });
  const splicesIn = (text, list) => {
    let at = -1;
    return list
      .map(([gap, length, inserted]) => ({ start: (at += gap + 1), end: (at += length), text: inserted }))
      .filter(({ end }) => end <= text.length);
  };
  fc.assert(
    fc.property(fc.string({ maxLength: 20 }), steps, steps, (text, one, two) => {
      const first = splicesIn(text, one);
      const middle = applySplices(text, first);
      const second = splicesIn(middle, two);
      expect(applySplices(text, composeSplices(first, middle, second))).toBe(applySplices(middle, second));
    }),
    seeded(3000),
  );
});

test('the search for a stage looks at each file once, and again after it changes', () => {
  const text = JSON.stringify([{ question: 'Why?', options: ['a', 'b'], answer: 0 }]);
  const paths = Array.from({ length: 50 }, (_, index) => `${index}/quiz.json`);
  const snapshot = memorySnapshot(new Map(paths.map((path) => [path, contentFromText(text)])));
  const linter = new Linter(snapshot, { settingsFor: () => [] });
  const lookUp = vi.spyOn(snapshot.files, 'get');
  for (const file of linter.files.all) expect(linter.hasStage(file)).toBe(false);
  expect(lookUp).toHaveBeenCalledTimes(paths.length);

  const file = linter.files.all[7];
  linter.setContent(file, contentFromText('[{ "stage": "pre" }]'));
  expect(linter.hasStage()).toBe(true);
  linter.setContent(file);
  expect(linter.hasStage()).toBe(false);
});

test('large files that many lessons point into are not parsed again for each', async () => {
  const asked = (index) => question(1, { question: `Which colour has the flag of ship ${index}?` });
  const lessons = Array.from({ length: 30 }, (_, index) => [`lesson-${index}/quiz.json`, [asked(index)]]);
  const exams = Array.from({ length: 15 }, (_, exam) => [
    `exam-${exam}/quiz.json`,
    [
      asked(exam),
      asked(exam + 15),
      question(0, { question: `Exam ${exam}?`, explanation: 'See the chart. '.repeat(3000) }),
    ],
  ]);
  const { root } = tempProject(Object.fromEntries([...lessons, ...exams]));
  const { linter } = await openWorkspace({ cwd: root });
  const parse = vi.spyOn(linter, 'parseContent');
  const { diagnostics } = resultOf(linter, lintFiles(linter));
  expect(diagnostics.filter(({ rule }) => rule === 'no-duplicate-questions')).toHaveLength(60);
  expect(parse.mock.calls.filter(([{ path }]) => path.startsWith('exam'))).toHaveLength(15);
});

test('an analysis runs once for an object, and leaves no trace in its copies', () => {
  const analyse = vi.fn(({ text }) => text?.length);
  const [lengthOf, object, empty] = [cached(analyse), { text: 'abc' }, {}];
  expect([object, object, empty, empty].map(lengthOf)).toEqual([3, 3, undefined, undefined]);
  expect(analyse).toHaveBeenCalledTimes(2);
  expect(object).toStrictEqual({ text: 'abc' });
  expect(lengthOf({ ...object, text: 'a' })).toBe(1);
  expect(lengthOf(Object.create(object, { text: { value: '' } }))).toBe(0);
  expect(lengthOf(Object.freeze({ text: 'ab' }))).toBe(2);
});
