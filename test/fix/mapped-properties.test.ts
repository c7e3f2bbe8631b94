import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planFixes } from '../../src/engine/fix.js';
import { resultOf } from '../../src/engine/lint.js';
import { planShuffle } from '../../src/engine/shuffle.js';
import { openWorkspace } from '../../src/project/workspace.js';
import { contentFromText } from '../../src/readers/content.js';
import { seeded } from '../support/layouts.js';
import { configFor, MAPPED_FORMATS, modelOf } from '../support/mapped.js';
import { tempProject } from '../support/project.js';

const WORDS = [
  'Amber',
  'naïve',
  '中文',
  '😀 sun',
  'back\\slash',
  'x, y]',
  'No',
  'null',
  'key: value',
  'two\nlines',
  'tag #top',
];

const banks = fc
  .array(
    fc.record({
      words: fc.shuffledSubarray(WORDS, { minLength: 2, maxLength: 5 }),
      picks: fc.array(fc.nat(4), { minLength: 1, maxLength: 2 }),
    }),
    { minLength: 1, maxLength: 5 },
  )
  .map((specs) =>
    specs.map(({ words, picks }, index) => ({
      text: `Question ${index}?`,
      options: words,
      right: [...new Set(picks.map((pick) => pick % words.length))].sort(),
      why: 'Because.',
    })),
  );
const lineEnds = fc.constantFrom('\n', '\r\n');

/** A source and its translation, held in memory. */
async function open({ extension, mapping, save }) {
  const [source, translation] = ['en', 'zh'].map((language) => `${language}.${extension}`);
  const translations = [{ source, translation: `{lang}.${extension}` }];
  const sample = save([{ text: 'Which?', options: ['One', 'Two'], right: [0], why: 'Because.' }]);
  const { root } = tempProject({
    ...configFor(mapping, source, { translations }),
    [source]: sample,
    [translation]: sample,
  });
  const workspace = await openWorkspace({ cwd: root });
  const { linter, files } = workspace;
  return {
    workspace,
    write: (questions, lineEnd) =>
      [
        [source, questions],
        [translation, translated(questions)],
      ].forEach(([path, data]) =>
        linter.setContent({ path }, contentFromText(save(data).replaceAll('\n', lineEnd))),
      ),
    apply: ({ groups }) =>
      groups.flatMap(({ changes }) => changes).forEach(({ file, after }) => linter.setContent(file, after)),
    text: () => linter.read(files.get(source)).text,
    models: () => [modelOf(workspace, source), modelOf(workspace, translation)],
  };
}

const translated = (questions) =>
  questions.map((one) => ({
    ...one,
    options: one.options.map((option) => `译${option.replace('All of the above', '全')}`),
  }));
const meaning = (questions) =>
  questions.map(({ options, right, ...rest }) => ({
    ...rest,
    options: options.toSorted(),
    answers: right.map((index) => options[index]).sort(),
  }));
/** Moving and trimming texts adds and removes no line, and no comment. */
const layoutOf = (text) => [text.split('\n').length, text.split('\r\n').length, text.match(/^#.*/gm)];

test.each(MAPPED_FORMATS)(
  'shuffle keeps every answer, moves the translation along and settles: $name',
  async (format) => {
    const { workspace, write, apply, text, models } = await open(format);
    let moved = 0;
    fc.assert(
      fc.property(banks, lineEnds, fc.nat(99), (questions, lineEnd, seed) => {
        write(questions, lineEnd);
        expect(models()).toEqual([questions, translated(questions)]);
        const before = text();
        const shuffle = () =>
          planShuffle(workspace.linter, workspace.selected, { seed: `${seed}`, force: true });
        const plan = shuffle();
        expect(plan.kept).toEqual([]);
        moved += plan.groups.length;
        apply(plan);
        const [source, translation] = models();
        expect(meaning(source)).toEqual(meaning(questions));
        expect(translation).toEqual(translated(source));
        expect(layoutOf(text())).toEqual(layoutOf(before));
        expect(shuffle().groups).toEqual([]);
      }),
      seeded(8),
    );
    expect(moved).toBeGreaterThan(0);
  },
);

test.each(MAPPED_FORMATS)(
  'fixes keep every answer and option, and leave none on offer: $name',
  async (format) => {
    const { workspace, write, apply, text, models } = await open(format);
    fc.assert(
      fc.property(banks, lineEnds, fc.boolean(), (plain, lineEnd, hasCatchAll) => {
        const meant = plain.map((one) =>
          hasCatchAll && one.right.length === 1
            ? { ...one, options: ['All of the above', ...one.options], right: [one.right[0] + 1] }
            : one,
        );
        const faulty = meant.map((one) => ({
          ...one,
          why: 'Be\u200Bcause.',
          options: one.options.with(one.right[0], `${one.options[one.right[0]]}\u200B`),
        }));
        write(faulty, lineEnd);
        const before = text();
        const plan = planFixes(workspace.linter, workspace.selected, { unsafe: true });
        expect(plan.failures).toEqual([]);
        apply(plan);
        const [source, translation] = models();
        expect(meaning(source)).toEqual(meaning(meant));
        expect(translation).toEqual(translated(source));
        expect(layoutOf(text())).toEqual(layoutOf(before));
        const { diagnostics } = resultOf(workspace.linter, workspace.lint());
        expect(diagnostics.filter(({ fix, rule }) => fix || rule === 'schema')).toEqual([]);
      }),
      seeded(8),
    );
  },
);
