import { describe, expect, it } from 'vitest';
import { buildReport } from '../../src/guess/report.js';
import { asCourse, generateLessons, LATIN, longAnswers, seeded } from './generate.js';
import { sourceOf } from './sources.js';

const fair = { question: 'Which is a fruit?', options: ['Leek', 'Pear', 'Kale'], correct: 1 };
const blatant = {
  question: 'Why cache?',
  options: ['For style', 'To avoid repeating work that is slow', 'To save disk'],
  correct: 1,
};

describe('the worklist', () => {
  it('gives the place, cues and target of an answer that stands out, worst lesson first', () => {
    const report = buildReport([
      sourceOf('a/quiz.json', [fair]),
      sourceOf('b/quiz.json', { title: 'Caching', questions: [null, fair, blatant] }),
    ]);
    expect(report.lessons).toMatchObject([
      { file: 'b/quiz.json', title: 'Caching', questions: 2, toRewrite: 1 },
      { file: 'a/quiz.json', toRewrite: 0 },
    ]);
    expect(report.worklist).toMatchObject([
      {
        ...blatant,
        file: 'b/quiz.json',
        index: 2,
        pointer: '/questions/2',
        range: { start: { line: 3 } },
        lengths: [9, 36, 12],
        cues: [{ id: 'longest', options: [1], message: 'the answer is the longest (36 against 9 to 12)' }],
        target: { length: [18, 24] },
      },
    ]);
  });

  it('leaves out answers that are the longest by luck', () => {
    const { worklist } = buildReport(asCourse(generateLessons({ plant: (words) => words.splice(6) })));
    expect(worklist).toEqual([]);
  });

  it('leaves positions to the shuffle', () => {
    const lessons = generateLessons({ plant: (words) => words.splice(6) });
    const report = buildReport(
      asCourse(lessons.map((lesson) => lesson.map((draft) => ({ ...draft, correct: 1 })))),
    );
    expect(report).toMatchObject({ best: { id: 'position', slot: 1 }, worklist: [] });
  });

  it('points at the options that hold a give-away phrase', () => {
    const plant = (words: string[], isAnswer: boolean) => isAnswer || words.splice(-2, 2, 'as', 'such');
    const { worklist } = buildReport(asCourse(generateLessons({ plant })));
    expect(worklist).toHaveLength(240);
    for (const { cues, correct, target } of worklist) {
      const options = [0, 1, 2, 3].filter((slot) => slot !== correct);
      expect(cues).toContainEqual(expect.objectContaining({ id: 'phrase', phrase: 'as such', options }));
      expect(target.text).toContain('"as such"');
    }
  });

  it('drives a rewrite that cures the course and leaves no new give-away', () => {
    const draw = seeded(7);
    const before = buildReport(asCourse(generateLessons({ plant: longAnswers })));
    const files = new Map<string, unknown[]>();
    for (const { file, index, question, options, correct, target } of before.worklist) {
      const [low = 0, high = 0] = target.length ?? [];
      const ranks = [1, 2, 3, 4].filter((rank) => rank !== target.answerRank);
      const rewritten = options.map((_, slot) => {
        const rank = (slot === correct ? target.answerRank : ranks.splice(draw(ranks.length), 1)[0]) ?? 0;
        const length = high - Math.round(((rank - 1) * (high - low)) / 3);
        return `${Array.from({ length }, () => LATIN.word(draw))
          .join(' ')
          .slice(0, length - 1)}x`;
      });
      const questions = files.get(file) ?? [];
      questions[index] = { question, options: rewritten, correct };
      files.set(file, questions);
    }
    const after = buildReport([...files].map(([file, questions]) => sourceOf(file, questions)));
    expect(before.best?.score).toBe(1);
    expect(after).toMatchObject({ questions: 240, best: { beatsChance: false }, worklist: [] });
  });
});
