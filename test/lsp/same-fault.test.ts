import { expect, test } from 'vitest';
import quizSchema from '../../schema/quiz.schema.json' with { type: 'json' };
import { isSameFault } from '../../src/vscode/same-fault.js';
import { tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';
import { json, startEditor } from './client.js';
import { builtInJson } from './vscode-json.js';

const sound = json(quiz('a'));

/** The rules whose findings VS Code repeats, and those whose findings it doesn't. */
async function sortOut(text, schema) {
  const editor = await startEditor(tempProject());
  await editor.open('quiz.json', text);
  const others = await builtInJson(schema, text).faults();
  const rules = { repeated: [], own: [] };
  for (const ours of await editor.diagnostics('quiz.json'))
    rules[others.some((other) => isSameFault(ours, other)) ? 'repeated' : 'own'].push(ours.code);
  return rules;
}

test.each([
  ['a quote in a string', sound.replace('colour', '"colour"'), 'syntax'],
  ['a cut-off file', sound.slice(0, 80), 'syntax'],
  ['a key with no quotes', sound.replace('"title"', 'title'), 'syntax'],
  ['a comment', `// Flags\n${sound}`, 'syntax'],
  ['text after the end', `${sound}{}`, 'syntax'],
  ['a repeated key', sound.replace('"title"', '"title": "", "title"'), 'duplicate-key'],
])('VS Code repeats %s', async (_, text, rule) => {
  expect(await sortOut(text, {})).toEqual({ repeated: [rule], own: [] });
});

test('VS Code repeats faults of shape only where it has been given the full schema', async () => {
  const text = json(
    quiz(
      'a',
      {
        0: { explanation: undefined },
        1: { ...longAnswer, stage: 'Check' },
        2: { options: ['Amber', 'Amber', 'Black'], correct: 3 },
        3: { question: undefined, prompt: 'Why?' },
      },
      4,
    ),
  );
  expect(await sortOut(text, quizSchema)).toEqual({
    repeated: ['schema', 'schema', 'no-duplicate-options', 'correct-index-in-range', 'schema'],
    own: ['option-length-balance'],
  });
  expect((await sortOut(text, {})).repeated).toEqual([]);
});

test("another extension's finding at the same place is another fault", () => {
  const range = { start: { line: 1, character: 2 }, end: { line: 1, character: 7 } };
  expect(
    isSameFault({ range, code: 'schema', message: '' }, { range, source: 'spelling', message: '' }),
  ).toBe(false);
});
