import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import { eventually, json, MODERN, startEditor } from './client.js';
import { plugin, saying } from './plugin.js';

const CONFIG = 'quiz-lint.config.json';
const BASELINE = 'quiz-lint.baseline.json';
const QUIZ = 'a/quiz.json';
const LENGTH = 'option-length-balance';
const lopsided = quiz('a', { 1: longAnswer });
const WATCHING = {
  ...MODERN,
  workspace: { ...MODERN.workspace, didChangeWatchedFiles: { dynamicRegistration: true } },
};

test('follows the unsaved text through half-typed JSON, and clears on closing', async () => {
  const editor = await startEditor(tempProject({ [QUIZ]: quiz('a') }));
  expect(await editor.check(QUIZ)).toEqual([]);
  const text = json(lopsided);
  for (let length = 0; length < text.length - 1; length += 97) {
    await editor.change(QUIZ, text.slice(0, length));
    expect(await editor.diagnostics(QUIZ)).toMatchObject([{ code: 'syntax' }]);
    expect(await editor.hints(QUIZ)).toEqual([]);
  }
  await editor.change(QUIZ, text);
  expect(await editor.diagnostics(QUIZ)).toMatchObject([{ code: LENGTH, source: 'quiz-lint' }]);
  await editor.close(QUIZ);
  await eventually(() => editor.shown(QUIZ)).toEqual([]);
});

test('an edit refreshes the duplicates and the parity of other open files, until it is dropped', async () => {
  const editor = await startEditor(
    tempProject({ [QUIZ]: quiz('a'), 'a/quiz.zh.json': quiz('a'), 'b/quiz.json': quiz('b') }),
  );
  for (const name of [QUIZ, 'a/quiz.zh.json', 'b/quiz.json']) expect(await editor.check(name)).toEqual([]);
  await editor.change(QUIZ, quiz('a', { 0: quiz('b').questions[0], 1: { correct: 3 } }));
  const others = () => [editor.rules('a/quiz.zh.json'), editor.rules('b/quiz.json')];
  await eventually(others).toEqual([['translation-parity'], ['no-duplicate-questions']]);
  await editor.close(QUIZ);
  await eventually(others).toEqual([[], []]);
});

test('only the edited file is parsed again', async () => {
  // A rule is handed a new quiz object exactly when its file was parsed.
  const note =
    'const seen = new WeakSet(); const note = (quiz) => { if (!seen.has(quiz)) console.error(quiz.path); seen.add(quiz); };';
  const project = tempProject({
    [CONFIG]: { plugins: ['./house.mjs'] },
    'house.mjs': plugin('collect({ quiz }) { note(quiz); }, check() {}', { before: note }),
    [QUIZ]: quiz('a'),
    'b/quiz.json': quiz('b'),
    'c/quiz.json': quiz('c'),
  });
  const editor = await startEditor(project);
  await editor.check(QUIZ);
  await eventually(() => editor.log).toBe('a/quiz.json\nb/quiz.json\nc/quiz.json\n');
  editor.log = '';
  await editor.change(QUIZ, lopsided);
  await editor.diagnostics(QUIZ);
  await editor.hints(QUIZ);
  await editor.actions(QUIZ, 'Amber');
  await editor.check('b/quiz.json');
  await eventually(() => editor.log).toBe('a/quiz.json\nb/quiz.json\n');
});

describe.each(['a watcher', 'saving', 'opening'])('follows the disk by %s', (way) => {
  async function start(files) {
    const project = tempProject({ [QUIZ]: lopsided, ...files });
    const editor = await startEditor(project, { capabilities: way === 'a watcher' ? WATCHING : MODERN });
    await editor.check(QUIZ);
    let opened = 0;
    const notice = (name, event) =>
      ({
        'a watcher': () => editor.watched(name, event),
        saving: () => editor.save(QUIZ),
        opening: () => editor.open(`notes-${++opened}.json`, {}),
      })[way]();
    const write = (name, content, event = 'changed') => (
      project.write({ [name]: content }),
      notice(name, event)
    );
    const remove = (name) => (rmSync(project.path(name), { recursive: true }), notice(name, 'deleted'));
    return { project, editor, notice, write, remove, rules: eventually.bind(null, () => editor.rules(QUIZ)) };
  }

  test('a config that comes, changes and goes', async () => {
    const { editor, write, remove, rules } = await start({});
    await write(CONFIG, { rules: { [LENGTH]: 'off' } }, 'created');
    await rules().toEqual([]);
    await eventually(() => editor.requests.map(([method]) => method)).toEqual([
      ...(way === 'a watcher' ? ['client/registerCapability'] : []),
      'workspace/inlayHint/refresh',
    ]);
    await write(CONFIG, { rules: { [LENGTH]: 'warning' } });
    await eventually(() => editor.shown(QUIZ)).toMatchObject([{ severity: 2 }]);
    await remove(CONFIG);
    await eventually(() => editor.shown(QUIZ)).toMatchObject([{ severity: 1 }]);
  });

  test('the baseline, whose findings are hints', async () => {
    const { project, editor, notice } = await start({});
    await project.run('baseline');
    await notice(BASELINE, 'created');
    await eventually(() => editor.shown(QUIZ)).toMatchObject([
      { code: LENGTH, severity: 4, message: expect.stringContaining('(in the baseline)') },
    ]);
  });

  test.each(['house.mjs', 'house.cjs'])('the plugin %s', async (name) => {
    const source = (message) => plugin(saying(message), { commonJs: name.endsWith('.cjs') });
    const { editor, write } = await start({ [CONFIG]: { plugins: [`./${name}`] }, [name]: source('old') });
    await write(name, source('newer'));
    await eventually(() => editor.shown(QUIZ)[0].message).toBe('newer');
  });

  test("a file that the project's own schema refers to", async () => {
    const { write, rules } = await start({
      [CONFIG]: { schema: './house.schema.json' },
      'house.schema.json': { $ref: 'parts/top.json' },
      'parts/top.json': {},
    });
    await write('parts/top.json', { required: ['author'] });
    await rules().toEqual(['schema', LENGTH]);
  });

  test('another quiz that comes, changes, is ignored and goes', async () => {
    const { write, remove, rules } = await start({});
    const copy = [lopsided.questions[0]];
    await write('b/quiz.json', copy, 'created');
    await rules().toEqual(['no-duplicate-questions', LENGTH]);
    await write('b/quiz.json', { ...quiz('b'), lesson: 'a' });
    await rules().toEqual(['no-duplicate-lessons', LENGTH]);
    await write('.gitignore', 'b/\n', 'created');
    await rules().toEqual([LENGTH]);
    await remove('.gitignore');
    await rules().toEqual(['no-duplicate-lessons', LENGTH]);
    await remove('b');
    await rules().toEqual([LENGTH]);
  });
});

test.each([
  [CONFIG, '{\n  "rules": { "one-pre-stag": "off" } }', {}, 'did you mean "one-pre-stage"'],
  [BASELINE, '{\n  "version": 1,, }', { version: 1, files: {} }, `${BASELINE}:2:`],
])('a broken %s gives one message, and the server recovers', async (name, broken, mended, words) => {
  const project = tempProject({ [QUIZ]: lopsided, [name]: mended });
  const editor = await startEditor(project);
  expect(await editor.check(QUIZ)).toEqual([LENGTH]);
  project.write({ [name]: broken });
  for (const letter of 'abc') {
    await editor.change(QUIZ, { ...lopsided, title: letter });
    await editor.save(QUIZ);
    expect(await editor.hints(QUIZ)).toBeNull();
  }
  await eventually(() => editor.shown(name)).toMatchObject([{ severity: 1, range: { start: { line: 1 } } }]);
  await eventually(() => editor.shown(QUIZ)).toEqual([]);
  project.write({ [name]: mended });
  await editor.save(QUIZ);
  await eventually(() => [editor.rules(QUIZ), editor.shown(name)]).toEqual([[LENGTH], []]);
  expect(editor.messages).toEqual([expect.stringContaining(words)]);
});

test('text from a config makes no link in a message', async () => {
  const editor = await startEditor(tempProject({ [CONFIG]: { '[here](command:x)': 1 } }));
  await editor.open(QUIZ, lopsided);
  await eventually(() => editor.messages).toEqual([expect.stringContaining('[here] (command:x)')]);
});

test('a file in another encoding is at fault until it is saved as UTF-8', async () => {
  const text = json(quiz('a'));
  const editor = await startEditor(tempProject({ [QUIZ]: Buffer.from(`\uFEFF${text}`, 'utf16le') }));
  expect(await editor.check(QUIZ, text)).toEqual(['encoding']);
  await editor.save(QUIZ);
  await eventually(() => editor.rules(QUIZ)).toEqual([]);
});
