import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { getLanguageService } from 'vscode-json-languageservice';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { strictSchema } from '../scripts/generate/strict-schema.js';
import { lintText } from '../src/index.js';
import { NOT_BLANK } from '../src/model/build-quiz.js';
import { question, quiz } from './support/quizzes.js';

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../schema/${name}.schema.json`, import.meta.url), 'utf8'));
const [PLAIN, STRICT] = ['quiz', 'quiz.strict'];
const CURSOR = '‸';

/** A text, or data as JSON, open in VS Code's JSON engine. */
function open(content, name = PLAIN) {
  const marked = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
  const document = TextDocument.create('file:///course/quiz.json', 'json', 1, marked.replace(CURSOR, ''));
  const service = getLanguageService({});
  service.configure({ schemas: [{ uri: `file:///${name}`, fileMatch: ['quiz.json'], schema: read(name) }] });
  const [json, cursor] = [service.parseJSONDocument(document), document.positionAt(marked.indexOf(CURSOR))];
  return {
    /** Pairs of the first line of the underlined text and the message. */
    squiggles: async () =>
      (await service.doValidation(document, json)).map(({ range, message }) => [
        document.getText(range).split('\n')[0],
        message,
      ]),
    hover: async () => String((await service.doHover(document, cursor, json)).contents).replaceAll('\\', ''),
    completions: async () => (await service.doComplete(document, cursor, json)).items,
  };
}

const labels = async (text, name) => (await open(text, name).completions()).map(({ label }) => label).sort();

/** Fills a snippet's tab stops as a user would: a choice takes its first entry, and each other a text of its own. */
async function fillSnippet(text, label, name) {
  const { insertText } = (await open(text, name).completions()).find((item) => item.label === label);
  const stops = [...insertText.matchAll(/\$\{?(\d+)/g)].map(([, number]) => Number(number));
  expect(stops).toEqual(stops.map((_, index) => index + 1));
  return text.replace(
    CURSOR,
    insertText.replace(/\$\{\d+\|(\w+).*?\|\}/g, '$1').replace(/\$(\d+)/g, 'text $1'),
  );
}

const house = (changes = {}) => quiz('flags', { 4: { stage: 'post' }, 5: { stage: 'post' }, ...changes }, 6);

describe.each([
  ['an object', (questions) => `{ "questions": [${questions}] }`],
  ['a bare array', (questions) => `[${questions}]`],
])('a quiz that is %s', (_, wrap) => {
  const squiggles = (changes) => open(wrap(JSON.stringify(question(0, changes)))).squiggles();

  test.each([
    [{ stage: 'Post' }, '"Post"', '"stage" must be "pre", "check" or "post".'],
    [{ question: ' \u200B' }, '" \u200B"', 'The question is blank.'],
    [{ question: 7 }, '7', '"question" must be text, in quotes.'],
    [{ options: 'Amber' }, '"Amber"', '"options" must be a list of texts, in [ ].'],
    [{ options: ['Amber', 12] }, '12', 'An option must be text, in quotes.'],
    [{ options: ['Amber', ''] }, '""', 'The option is blank.'],
    [{ options: ['Red', 'Blue', 'Red'] }, '["Red","Blue","Red"]', 'Array has duplicate items.'],
    [{ correct: 'B' }, '"B"', expect.stringContaining('the number of the right option, counted from 0')],
    [{ correct: 1.5 }, '1.5', expect.stringContaining('the number of the right option')],
    [{ correct: 4 }, '4', 'The 4 options are numbered 0 to 3.'],
    [{ correct: -1 }, '-1', 'The 4 options are numbered 0 to 3.'],
    [{ explanation: undefined }, '{', 'Missing property "explanation".'],
    [{ options: undefined, correct: 3 }, '{', 'Missing property "options".'],
    [{ id: true }, 'true', '"id" must be text or a whole number.'],
  ])('%j gets one squiggle', async (changes, underlined, message) => {
    expect(await squiggles(changes)).toEqual([[underlined, message]]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('the index is held to %i options', async (count) => {
    const options = Array.from({ length: count }, (_, index) => `Flag ${index}`);
    const counts = [];
    for (const correct of [-1, 0, count - 1, count])
      counts.push((await squiggles({ options, correct })).length);
    expect(counts).toEqual([1, 0, 0, 1]);
  });

  test('with more options, only a negative index is caught', async () => {
    const options = [...'abcdefghijkl'];
    expect(await squiggles({ options, correct: 11 })).toEqual([]);
    expect(await squiggles({ options, correct: -1 })).toHaveLength(1);
  });

  test('what only a rule objects to gets none', async () => {
    expect(await squiggles({ id: 3, hint: 'A flag', explanation: '', options: ['True', 'TRUE'] })).toEqual(
      [],
    );
  });

  test('an entry that is no question, or no entry, gets one', async () => {
    expect(await open(wrap('"Why?"')).squiggles()).toEqual([
      ['"Why?"', expect.stringContaining('A question is')],
    ]);
    expect(await open(wrap('')).squiggles()).toEqual([['[]', expect.stringContaining('too few items')]]);
  });

  test('keys and stages have hover text', async () => {
    const text = wrap(JSON.stringify(question(0, { id: 1 })));
    const hover = (word) => open(text.replace(`"${word}"`, `"${CURSOR}${word}"`)).hover();
    for (const [key, { description }] of Object.entries(read(PLAIN).definitions.question.properties))
      expect(await hover(key)).toContain(description);
    expect(await hover('pre')).toContain('Before the lesson');
  });

  test('keys, stages and indexes are completed', async () => {
    expect(await labels(wrap(`{ "stage": "pre", ${CURSOR} }`))).toEqual([
      'correct',
      'explanation',
      'id',
      'options',
      'question',
    ]);
    expect(await labels(wrap(`{ "stage": ${CURSOR} }`))).toEqual(['"check"', '"post"', '"pre"']);
    expect(await labels(wrap(`{ "options": ["a", "b", "c"], "correct": ${CURSOR} }`))).toEqual([
      '0',
      '1',
      '2',
    ]);
  });

  test('the snippet for a question gives a valid one', async () => {
    const text = await fillSnippet(wrap(`${JSON.stringify(question(0))}, ${CURSOR}`), 'New question');
    expect(lintText(text)).toMatchObject({ summary: { questions: 2 }, diagnostics: [] });
  });
});

test.each([PLAIN, STRICT])('the snippet for a lesson in %s has the house shape', async (name) => {
  const text = await fillSnippet(CURSOR, 'New lesson quiz', name);
  expect(await open(text, STRICT).squiggles()).toEqual([]);
});

describe('the strict schema', () => {
  test('is generated from the quiz schema', () => {
    expect(read(STRICT)).toEqual(strictSchema());
  });

  test('accepts what the strict preset does', async () => {
    const data = { $schema: `file:///${STRICT}`, ...house({ 0: { id: 'a' } }) };
    expect(await open(data, STRICT).squiggles()).toEqual([]);
    expect(lintText(JSON.stringify(data), { presets: ['strict'] }).diagnostics).toEqual([]);
  });

  test.each([
    ['a bare array', house().questions, '[', 'A quiz is an object'],
    ['no title', { ...house(), title: undefined }, '{', 'Missing property "title"'],
    ['a blank lesson', { ...house(), lesson: '' }, '""', 'The lesson is blank'],
    ['an extra key', { ...house(), level: 1 }, '"level"', 'no keys but'],
    ["a question's extra key", house({ 1: { hint: 'A flag' } }), '"hint"', 'no keys but'],
    ['a blank explanation', house({ 1: { explanation: '' } }), '""', 'The explanation is blank'],
    ['three options', house({ 1: { options: ['Red', 'Tan', 'Sky'] } }), '[', 'Expected 4'],
    ['an index out of range', house({ 1: { correct: 4 } }), '4', 'numbered 0 to 3'],
    ['five questions', { ...house(), questions: house().questions.toSpliced(1, 1) }, '[', 'Expected 6'],
    ['a stage out of place', house({ 3: { stage: 'post' } }), '"post"', 'Question 4 must be "check"'],
    ['a misspelt stage', house({ 3: { stage: 'chek' } }), '"chek"', '"stage" must be'],
  ])('gives %s one squiggle, as the preset fails it', async (_, data, underlined, message) => {
    expect(await open(data, STRICT).squiggles()).toEqual([[underlined, expect.stringContaining(message)]]);
    expect(lintText(JSON.stringify(data), { presets: ['strict'] }).summary.errors).toBeGreaterThan(0);
  });
});

describe.each([PLAIN, STRICT])('%s.schema.json', (name) => {
  test('is draft-07 that Ajv loads alone', () => {
    const validate = new Ajv({ strict: false }).compile(read(name));
    const quizzes = [house(), house({ 1: { correct: 4 } }), house({ 1: { options: [...'abca'] } })];
    expect(quizzes.map((data) => validate(data))).toEqual([true, false, false]);
  });

  test('calls blank what the linter does', () => {
    const { question, options } = read(name).definitions.question.properties;
    expect([question.pattern, options.items.pattern]).toEqual([NOT_BLANK.source, NOT_BLANK.source]);
  });
});

test("the linter leaves the editors' checks to its rules", () => {
  const text = JSON.stringify([question(0, { options: ['Red', 'Red'], correct: -1 })]);
  const rules = { 'correct-index-in-range': 'off', 'no-duplicate-options': 'off' } as const;
  expect(
    lintText(text)
      .diagnostics.map(({ rule }) => rule)
      .sort(),
  ).toEqual(Object.keys(rules));
  expect(lintText(text, { rules }).diagnostics).toEqual([]);
});
