import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FILE_FAULTS } from '../../src/model/faults.js';
import { layouts, save, seeded, withoutBom } from '../support/layouts.js';
import { tempProject } from '../support/project.js';

const WORDS = [
  'Amber',
  'naïve',
  '中文',
  '😀 sun',
  'one "quoted" word',
  'back\\slash',
  'x, y]',
  'Green',
  'two\nlines',
  'Violet',
];

const questions = fc.array(
  fc.record({
    words: fc.shuffledSubarray(WORDS, { minLength: 2, maxLength: 5 }),
    answer: fc.nat(4),
    stage: fc.constantFrom('pre', 'check', 'post'),
    faults: fc.subarray(
      ['old names', 'stage case', 'letter', 'text', 'zero width', 'space', 'all of the above'],
      { maxLength: 3 },
    ),
  }),
  { minLength: 1, maxLength: 7 },
);

/** The question as it is meant, and as it is written with its faults. */
function build({ words, answer, stage, faults }, index) {
  const options = faults.includes('all of the above') ? ['All of the above', ...words] : words;
  const correct = answer % options.length;
  const meant = {
    stage,
    question: `Question ${index}?`,
    options,
    optionsZh: options.map((option) => `译 ${option}`),
    correct,
    explanation: 'Because.',
  };
  const written = { ...meant, options: [...options] };
  if (faults.includes('stage case')) written.stage = stage.toUpperCase();
  if (faults.includes('zero width')) written.options[correct] += '\u200B';
  if (faults.includes('space')) written.options[1] = ` ${written.options[1]}`;
  if (faults.includes('letter')) written.correct = 'ABCDEF'[correct];
  if (faults.includes('text')) written.correct = written.options[correct];
  if (!faults.includes('old names')) return { meant, written };
  const { question: q, options: choices, optionsZh, correct: given, explanation } = written;
  return { meant, written: { stage: written.stage, q, choices, optionsZh, answer: given, explanation } };
}

const tidy = (text) => text.replaceAll('\u200B', '').trim();

function expectSameMeaning(actual, meant) {
  expect(actual).toHaveLength(meant.length);
  for (const original of meant) {
    const { options, optionsZh, correct, stage } = actual.find(
      ({ question }) => question === original.question,
    );
    expect(tidy(options[correct])).toBe(original.options[original.correct]);
    expect(options.map(tidy).sort()).toEqual(original.options.toSorted());
    expect(optionsZh).toEqual(options.map((option) => `译 ${tidy(option)}`));
    expect(stage).toBe(original.stage);
  }
}

test(
  'fixes keep every answer and option, converge, add no fault and keep the layout',
  { timeout: 0 },
  async () => {
    const project = tempProject();
    await fc.assert(
      fc.asyncProperty(
        questions,
        layouts,
        fc.constantFrom('--fix', '--unsafe-fixes'),
        fc.boolean(),
        async (specs, layout, flag, isFenced) => {
          // The 0 proves that the file counts from 0, without which "answer" is not renamed.
          const first = { words: WORDS.slice(0, 2), answer: 0, stage: 'pre', faults: [] };
          const built = [first, ...specs].map(build);
          const saved = save({ questions: built.map(({ written }) => written) }, layout);
          project.write({
            'quiz.json': isFenced
              ? saved.replace(/^\uFEFF?/, '$&```json\n').replace(/\s*}$/, ',$&```')
              : saved,
          });
          const { diagnostics, failures } = await project.lint(flag);
          const text = project.read('quiz.json');
          const data = JSON.parse(withoutBom(text));

          expect(failures).toEqual([]);
          expect(
            diagnostics.filter(
              ({ rule, fix }) => FILE_FAULTS.has(rule) || (fix && (fix.safe || flag !== '--fix')),
            ),
          ).toEqual([]);
          expectSameMeaning(
            data.questions,
            built.map(({ meant }) => meant),
          );
          // The parsed keys are in the file's order already. Equal text means that no other byte moved.
          expect(text).toBe(save(data, { ...layout, reverseKeys: false }));
          await project.run(flag);
          expect(project.read('quiz.json')).toBe(text);
        },
      ),
      seeded(120),
    );
  },
);

test(
  'shuffle keeps every answer, moves translations along, keeps the layout and settles',
  { timeout: 0 },
  async () => {
    const project = tempProject();
    await fc.assert(
      fc.asyncProperty(questions, layouts, layouts, fc.nat(99), async (specs, layout, otherLayout, seed) => {
        const meant = specs.map(build).map((question) => question.meant);
        const translated = meant.map(({ optionsZh, ...question }) => ({ ...question, options: optionsZh }));
        project.write({ 'quiz.json': save(meant, layout), 'quiz.zh.json': save(translated, otherLayout) });
        expect((await project.run('shuffle', '--force', '--seed', `${seed}`)).code).toBe(0);
        const texts = [project.read('quiz.json'), project.read('quiz.zh.json')];
        const [source, translation] = texts.map((text) => JSON.parse(withoutBom(text)));

        expectSameMeaning(source, meant);
        expect(translation.map(({ options, correct }) => [options, correct])).toEqual(
          source.map(({ optionsZh, correct }) => [optionsZh, correct]),
        );
        expect(texts).toEqual([
          save(source, { ...layout, reverseKeys: false }),
          save(translation, { ...otherLayout, reverseKeys: false }),
        ]);
        await project.run('shuffle', '--force', '--seed', `${seed}`);
        expect([project.read('quiz.json'), project.read('quiz.zh.json')]).toEqual(texts);
      }),
      seeded(80),
    );
  },
);
