import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { presets } from '../../rules/index.js';
import { seeded } from '../guess/generate.js';
import { corpus, hasCorpus } from '../support/corpus.js';
import { tempProject } from '../support/project.js';

const guessable = (rules) => rules.filter(({ category }) => category === 'guessable').map(({ id }) => id);
const NEW_RULES = guessable(presets.latest.rules.filter((rule) => !presets.recommended.rules.includes(rule)));
const filesWith = ({ diagnostics }, rules) =>
  new Set(diagnostics.filter(({ rule }) => rules.includes(rule)).map(({ file }) => file));
const quizzesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('quiz.json'));

async function baselinedCourse() {
  const project = tempProject({ 'quiz-lint.config.json': { presets: ['latest'] } });
  await project.copy(join(corpus, 'curriculum')).run('baseline');
  expect((await project.lint()).code).toBe(0);
  return project;
}

const PHRASE = 'in most typical production settings';

/** Each takes a question's distractors, longest first, and gives their new texts. */
const PADDINGS = {
  'one distractor past the answer': ([first, ...rest], answer, grow) => [grow(first, answer + 5), ...rest],
  'one distractor to just under the answer': ([first, ...rest], answer, grow) => [
    grow(first, answer - 1),
    ...rest,
  ],
  'two distractors past the answer': (all, answer, grow) =>
    all.map((text, index) => (index < 2 ? grow(text, answer + 3 + index) : text)),
  'every distractor to just under the answer': (all, answer, grow) =>
    all.map((text, index) => grow(text, answer - 1 - index)),
};

/** With no stub and no phrase left, only the rank shows, and a lesson with five of six may be luck. */
const HARDER = {
  'two distractors past the answer, with varied words': 0.85,
  'every distractor to just under the answer, with varied words': 0.6,
};

describe.skipIf(!hasCorpus)('padding the baselined course', { timeout: 180_000 }, () => {
  test('fails the run, and is new in at least 90% of the lessons', async () => {
    const project = await baselinedCourse();
    const lessons = quizzesIn(project.root).map((name) => [name, project.read(name)]);
    const questionsOf = (data) => data.questions ?? data;
    const words = lessons
      .flatMap(([, text]) => questionsOf(JSON.parse(text)).flatMap(({ options }) => options))
      .flatMap((option) => option.match(/\b[a-z]{2,}\b/g) ?? []);
    const draw = seeded(1);
    const growWith = (next) => (text, length) => {
      let grown = text;
      while (grown.length < length) grown += ` ${next()}`;
      return grown.length > text.length ? grown.slice(0, length).replace(/ $/, 's') : text;
    };
    const fillers = { 'one phrase': () => PHRASE, 'varied words': () => words[draw(words.length)] };
    const cases = Object.entries(PADDINGS).flatMap(([name, pad]) =>
      Object.entries(fillers).map(([filler, next]) => [
        `${name}, with ${filler}`,
        (all, answer) => pad(all, answer, growWith(next)),
      ]),
    );
    cases.push(['every distractor, with one phrase once', (all) => all.map((text) => `${text} ${PHRASE}`)]);

    for (const [name, pad] of cases) {
      for (const [file, text] of lessons) {
        const data = JSON.parse(text);
        for (const { options, correct } of questionsOf(data)) {
          const slots = [...options.keys()].filter((slot) => slot !== correct);
          slots.sort((a, b) => options[b].length - options[a].length);
          const padded = pad(
            slots.map((slot) => options[slot]),
            options[correct].length,
          );
          slots.forEach((slot, index) => (options[slot] = padded[index]));
        }
        project.write({ [file]: data });
      }
      const result = await project.lint();
      const share = filesWith(result, NEW_RULES).size / lessons.length;
      expect.soft(result.code, name).toBe(1);
      expect.soft(share, name).toBeGreaterThanOrEqual(HARDER[name] ?? 0.9);
    }
  });

  test('with the textbook added, the new rules blame at most 4% of its files', async () => {
    const project = await baselinedCourse();
    project.write(
      Object.fromEntries(
        quizzesIn(join(corpus, 'textbook')).map((name) => [
          `textbook/${name}`,
          readFileSync(join(corpus, 'textbook', name)),
        ]),
      ),
    );
    const blamed = [...filesWith(await project.lint(), NEW_RULES)];
    expect(quizzesIn(project.path('textbook'))).toHaveLength(374);
    expect(blamed.filter((file) => !file.startsWith('textbook/'))).toEqual([]);
    expect(blamed.length / 374).toBeLessThanOrEqual(0.04);
  });
});
