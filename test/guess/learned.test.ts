import { describe, expect, it } from 'vitest';
import { fitLogit, probabilities } from '../../src/guess/logit.js';
import { buildReport } from '../../src/guess/report.js';
import {
  asCourse,
  CYRILLIC,
  generateLessons,
  HAN,
  KANA,
  LATIN,
  longAnswers,
  type Recipe,
} from './generate.js';
import { type Draft, sourceOf, strategy } from './sources.js';

const reportOn = (recipe: Recipe) => buildReport(asCourse(generateLessons(recipe)));

describe('the conditional logit', () => {
  it('recovers how often a feature marks the answer', () => {
    const alternatives = [[1], [], [], []].map((features) => ({ features, size: 0 }));
    const choices = [0, 0, 0, 0, 0, 0, 0, 1, 2, 3].map((answer) => ({ alternatives, answer }));
    const weights = fitLogit(choices, new Float64Array(2).fill(1e-6));
    expect(probabilities(choices, weights)[0]?.[0]).toBeCloseTo(0.7, 2);
  });
});

describe('learned', { timeout: 60_000 }, () => {
  it('stays at chance on random keys, and names nothing', () => {
    const reports = Array.from({ length: 20 }, (_, seed) => reportOn({ seed }));
    const scores = reports.map((report) => strategy(report, 'learned'));
    expect(Math.abs(scores.reduce((total, { score }) => total + score, 0) / 20 - 0.25)).toBeLessThan(0.025);
    expect(scores.filter(({ beatsChance }) => beatsChance)).toEqual([]);
    expect(reports.flatMap(({ learned }) => [...learned.cues, ...learned.phrases])).toEqual([]);
  });

  it.each([
    ['zap', LATIN],
    ['так', CYRILLIC],
    ['通常', HAN],
    ['ふむ', KANA],
  ])('finds and names %s, planted in answers of balanced length', (word, script) => {
    const report = reportOn({
      script,
      plant(words, isAnswer, draw) {
        if (isAnswer && draw(10) > 0) words[draw(words.length)] = word;
      },
    });
    expect(strategy(report, 'longest').beatsChance).toBe(false);
    expect(strategy(report, 'learned').score).toBeGreaterThan(0.8);
    expect(report.learned.phrases).toMatchObject([{ text: word, marks: 'answer', share: 1, chance: 0.25 }]);
    expect(report.learned.cues).toEqual([]);
  });

  it.each([
    ['in day-to-day use', LATIN],
    ['在大多数情况下', HAN],
  ])('names the whole of %s, padding every distractor', (phrase, script) => {
    const report = reportOn({
      script,
      plant(words, isAnswer) {
        if (!isAnswer) words.splice(-3, 3, phrase);
      },
    });
    expect(strategy(report, 'learned').score).toBeGreaterThan(0.95);
    expect(report.learned.phrases).toMatchObject([{ text: phrase, marks: 'distractor', share: 0 }]);
    expect(report.learned.cues).toEqual([]);
  });

  it('names a word of the answers beside a word of the distractors', () => {
    const { learned } = reportOn({
      plant: (words, isAnswer, draw) => words.splice(draw(5), 1, isAnswer ? 'zap' : 'zip'),
    });
    expect(learned.phrases.map(({ text }) => text).sort()).toEqual(['zap', 'zip']);
  });

  it('blames length, and not the words that a long answer has more of', () => {
    const { learned } = reportOn({ files: 200, plant: longAnswers });
    expect(learned.cues).toMatchObject([{ id: 'longest', marks: 'answer', share: 1 }]);
    expect(learned.phrases).toEqual([]);
  });

  it.each<[string, (draft: Draft, copy: number) => Draft]>([
    ['exact', (draft) => draft],
    ['reworded', (draft, copy) => ({ ...draft, question: `Once more (${copy}): ${draft.question}` })],
    [
      'reordered',
      (draft, copy) =>
        copy % 2 ? { ...draft, options: draft.options.toReversed(), correct: 3 - draft.correct } : draft,
    ],
    [
      'edited',
      (draft, copy) => ({
        ...draft,
        options: draft.options.map((text, at) =>
          at === copy % 4 && at !== draft.correct ? text.slice(0, -1) + 'xyzvw'[copy] : text,
        ),
      }),
    ],
  ])('learns no answer from %s copies in other files', (_, change) => {
    const lessons = generateLessons({ files: 20 });
    const copies = [0, 1, 2, 3, 4].flatMap((copy) =>
      lessons.map((lesson) =>
        [...lesson.slice(copy), ...lesson.slice(0, copy)].map((draft) => change(draft, copy)),
      ),
    );
    const report = buildReport(asCourse(copies));
    expect(strategy(report, 'learned').score).toBeLessThan(0.35);
    expect(report.learned.phrases).toEqual([]);
  });

  it('learns nothing from the file that it scores', () => {
    // Within a file one word always marks the answer, and no other file has that word.
    const tagged = generateLessons().map((lesson, file) =>
      lesson.map((draft) => ({
        ...draft,
        options: draft.options.map((text, at) => `${text} w${100 + file}${(at - draft.correct + 4) % 4}`),
      })),
    );
    expect(strategy(buildReport(asCourse(tagged)), 'learned').score).toBeLessThan(0.35);
  });

  it('gives the same figures whatever the files are called, and in any order', () => {
    const lessons = generateLessons();
    const renamed = lessons.map((lesson, index) =>
      sourceOf(`z${(index * 7) % 40}.quiz.json`, lesson, `../${index}`),
    );
    expect(buildReport(renamed.toReversed()).strategies).toEqual(buildReport(asCourse(lessons)).strategies);
  });

  it.each([
    ['too few questions', generateLessons({ files: 8 })],
    ['too few questions', Array.from({ length: 30 }, () => generateLessons({ files: 1 }).flat())],
    ['too few files', [generateLessons().flat()]],
  ])('says "%s" instead of giving a figure', (reason, lessons) => {
    const report = buildReport(asCourse(lessons));
    expect(report.learned.skipped).toContain(reason);
    expect(report.strategies.map(({ id }) => id)).not.toContain('learned');
  });
});
