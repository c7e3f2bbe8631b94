import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planFixes } from '../../src/engine/fix.js';
import { resultOf } from '../../src/engine/lint.js';
import { planShuffle } from '../../src/engine/shuffle.js';
import { FORMATS } from '../../src/output/formats.js';
import { formatInput } from '../../src/process/format-input.js';
import { openWorkspace } from '../../src/project/workspace.js';
import { contentFromBytes } from '../../src/readers/content.js';
import { layouts, save, seeded } from '../support/layouts.js';
import { configFor, MAPPED_FORMATS, modelOf } from '../support/mapped.js';
import { tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';

const seeds = [
  quiz('a'),
  quiz('b', {
    0: { question: '哪个"是"对的？😀', correct: 'B' },
    1: longAnswer,
    2: { stage: 'Pre', explanation: 'C:\\temp\n' },
  }).questions,
  quiz('c', {
    0: { stage: 'post' },
    1: { options: ['All of the above', ' cafÃ©', 'x\u200By', 'z'], optionsZh: ['1', '2', '3', '4'] },
    2: { question: undefined, q: 'Why?' },
  }),
];
const fragments = [
  ...'",:{}[]\\\n\r\t \0\'/“，😀\u200B\uFEFF\u00A0\u2028',
  '""',
  '\\u',
  '\\ud800',
  'null',
  '-',
  '1e999',
  '```',
  '\n=======\n',
  '"__proto__":1,',
  '"correct":0,',
  '['.repeat(70),
];

const mutations = fc.array(
  fc.record({
    at: fc.nat(9999),
    // Half of the mutations land on punctuation, where they are likeliest to make other JSON.
    onPunctuation: fc.boolean(),
    remove: fc.constantFrom(0, 0, 0, 1, 1, 2, 12, 9999),
    insert: fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom('', '', '', ...fragments).map((text) => Buffer.from(text)) },
      { weight: 1, arbitrary: fc.uint8Array({ maxLength: 2 }) },
    ),
  }),
  { maxLength: 3 },
);

function mutate(bytes, { at, onPunctuation, remove, insert }) {
  let start = (at * 7919) % (bytes.length + 1);
  while (onPunctuation && start < bytes.length && !'",]}'.includes(String.fromCharCode(bytes[start])))
    start++;
  return Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + remove)]);
}

function attempt(work) {
  try {
    return { value: work() };
  } catch {
    return undefined;
  }
}

function expectLocatedShownAndFixed(workspace, source, result) {
  const [file] = workspace.selected;
  const lines = source.text.split(/\r\n?|\n/);
  for (const { start, end } of result.diagnostics.flatMap(({ range, related }) => [
    range,
    ...related.map((place) => place.range),
  ])) {
    expect(
      [start, end].every(({ line, column }) => column >= 1 && column <= lines[line - 1]?.length + 1),
    ).toBe(true);
    expect(end.line - start.line || end.column - start.column).toBeGreaterThanOrEqual(0);
  }
  const shown = [...FORMATS.pretty(formatInput(workspace, result, { color: false, columns: 60 }))].join('');
  expect(shown).not.toMatch(/[^\P{Cc}\n]|\p{Cs}/u);

  const { groups, failures } = planFixes(workspace.linter, workspace.selected, { unsafe: true });
  expect(failures).toEqual([]);
  expect(groups.length > 0).toBe(result.diagnostics.some(({ fix }) => fix));
  for (const { after } of groups.flatMap((group) => group.changes)) {
    workspace.linter.setContent(file, after);
    expect(resultOf(workspace.linter, workspace.lint()).diagnostics.filter(({ fix }) => fix)).toEqual([]);
  }
}

test('mutated quizzes are read, located, shown and fixed without a crash', { timeout: 0 }, async () => {
  const workspace = await openWorkspace({
    cwd: tempProject({ 'quiz.json': '' }).root,
    presets: ['strict', 'item-writing'],
  });
  const [file] = workspace.selected;
  const seen = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...seeds), layouts, mutations, (data, layout, changes) => {
      const bytes = changes.reduce(mutate, Buffer.from(save(data, layout)));
      const source = contentFromBytes(bytes);
      workspace.linter.setContent(file, source);
      const result = resultOf(workspace.linter, workspace.lint());
      const rules = result.diagnostics.map(({ rule }) => rule);
      for (const rule of rules) seen.add(rule);
      expect(result.failures).toEqual([]);

      const text = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes))?.value;
      if (text === undefined) expect(rules).toEqual(['encoding']);
      else if (!rules.includes('encoding') && !rules.includes('limit'))
        expect(rules.includes('syntax')).toBe(!attempt(() => JSON.parse(text)));
      expect(result.diagnostics.map(({ message }) => message)).not.toContain('the file is not JSON');

      expectLocatedShownAndFixed(workspace, source, result);
    }),
    seeded(1500),
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['encoding', 'syntax', 'limit', 'duplicate-key', 'schema', 'no-stray-characters']),
  );
});

const bank = [
  {
    text: 'Which colour?',
    options: ['All of the above', 'caf\u200Bé', 'No', 'two\nlines'],
    right: [2],
    why: 'So. ',
  },
  { text: '哪个"是"对的？😀', options: ['1.10', 'null', 'Green'], right: [0, 2], why: 'C:\\temp' },
  { text: 'Which tree?', options: ['Oak', 'Elm', 'Ash'], right: [0], why: 'Acorns.' },
];

/** Drops or repeats one line, or neither. That often leaves a file that parses, but has another shape. */
function changeLine(text, at) {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const index = (at >> 2) % lines.length;
  return lines.with(index, lines[index].repeat([1, 1, 0, 2][at % 4])).join('');
}

const marks = fc.constantFrom(
  ...Array(8).fill(''),
  '&a ',
  '*a',
  '<<: ',
  '- ',
  '# ',
  '|\n',
  '"'.repeat(3),
  ' = ',
  '[[',
  '.',
  '- [x] ',
  '> ',
  '---\n',
);

/** Returns whether anything moved. */
function expectShuffleToKeepAnswers(workspace, source, seed) {
  const [file] = workspace.selected;
  const answers = () =>
    modelOf(workspace, file.path).map(({ options, right }) => right.map((at) => options[at]).sort());
  workspace.linter.setContent(file, source);
  const { groups, failures } = planShuffle(workspace.linter, [file], { seed, force: true });
  expect(failures).toEqual([]);
  for (const { after } of groups.flatMap((group) => group.changes)) {
    const before = answers();
    workspace.linter.setContent(file, after);
    expect(answers()).toEqual(before);
  }
  return groups.length > 0;
}

test.each(MAPPED_FORMATS)(
  'a mutated bank is read, located, shown, fixed and shuffled without a crash: $name',
  { timeout: 0 },
  async ({ extension, mapping, save }) => {
    const name = `bank.${extension}`;
    const workspace = await openWorkspace({
      cwd: tempProject({ ...configFor(mapping, name), [name]: save(bank) }).root,
      presets: ['latest', 'strict', 'item-writing'],
    });
    const seen = new Set();
    fc.assert(
      fc.property(layouts, mutations, marks, fc.nat(9999), ({ bom, lineEnd }, changes, mark, at) => {
        const text = (bom ? '\uFEFF' : '') + save(bank).replaceAll('\n', lineEnd);
        const marked = mutate(Buffer.from(changeLine(text, at)), {
          at,
          remove: 0,
          insert: Buffer.from(mark),
        });
        const source = contentFromBytes(changes.slice(1).reduce(mutate, marked));
        workspace.linter.setContent(workspace.selected[0], source);
        const result = resultOf(workspace.linter, workspace.lint());
        expect(result.failures).toEqual([]);
        for (const { rule } of result.diagnostics) seen.add(rule);
        expectLocatedShownAndFixed(workspace, source, result);
        if (expectShuffleToKeepAnswers(workspace, source, String(at))) seen.add('shuffled');
      }),
      seeded(extension === 'md' ? 200 : 40),
    );
    expect([...seen]).toEqual(
      expect.arrayContaining([extension === 'md' ? 'schema' : 'syntax', 'no-stray-characters', 'shuffled']),
    );
  },
);
