import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { longAnswer, question } from '../support/quizzes.js';
import { startEditor } from './client.js';

const QUIZ = 'quiz.json';

test('inlay hints name the answer, and give the target and lengths only where one stands out', async () => {
  const editor = await startEditor(tempProject());
  const options = ['红色', longAnswer.options[1], 'Black'];
  await editor.open(QUIZ, [question(0), question(1, { options }), question(2, { correct: 9 })]);
  const hints = await editor.hints(QUIZ);
  const before = (position) =>
    editor.textAt(QUIZ, { start: { ...position, character: 0 }, end: position }).trim();
  expect(hints.map(({ position, label }) => `${before(position)} | ${label}`)).toEqual([
    '"correct": 0 | → "Amber"',
    expect.stringMatching(/^"question": ".*" \| target 41 to 51, answer [a-z ]+est$/),
    '"红色" | 4 chars',
    '"Green, with a thin white stripe along its edge" | 46 chars',
    '"Black" | 5 chars',
    '"correct": 1 | → "Green, with a thin white stripe along…"',
  ]);
  const range = { start: { line: 0, character: 0 }, end: hints[0].position };
  expect(await editor.request('inlayHint', QUIZ, { range })).toEqual([hints[0]]);
});

test.each([
  ['markdown', undefined, '**`no-duplicate-options`**: '],
  ['plaintext', {}, 'no-duplicate-options: '],
])("hover gives the rule's docs as %s, and none of the quiz's text", async (kind, capabilities, heading) => {
  const editor = await startEditor(tempProject(), { capabilities });
  const image = '![x](picture.png)';
  await editor.check(QUIZ, [question(0, { options: [image, image, 'Black and white all over'] })]);
  const [{ message, range }] = editor.shown(QUIZ);
  expect(message).toContain(image);
  const { contents } = await editor.request('hover', QUIZ, { position: range.start });
  expect(contents.kind).toBe(kind);
  expect(contents.value.slice(0, heading.length)).toBe(heading);
  expect(contents.value).not.toContain('picture');
  expect(await editor.hover(QUIZ, 'Which')).toBeNull();
});
