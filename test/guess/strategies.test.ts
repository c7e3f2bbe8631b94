import { describe, expect, it } from 'vitest';
import { buildReport, exceedsMaxScore } from '../../src/guess/report.js';
import { interval } from '../../src/guess/statistics.js';
import { asCourse, generateLessons, HAN, longAnswers } from './generate.js';
import { sourceOf, strategy } from './sources.js';

const withKeys = (keys: number[], options = ['w', 'x', 'y', 'z']) =>
  keys.map((correct) => ({ question: 'Which?', options, correct }));
const reportOn = (...lessons: unknown[]) =>
  buildReport(lessons.map((lesson, index) => sourceOf(`${index}/quiz.json`, lesson)));

describe('a strategy', () => {
  it.each([
    ['longest', ['a', 'bbb', 'cc', 'd'], 1, 1],
    ['longest', ['aaa', 'bbb', 'cc', 'd'], 1, 0.5],
    ['longest', ['abc', '缓存', 'ab   '], 1, 1],
    ['longest', ['aa', 'bb', 'cc', 'dd'], 0, 0.25],
    ['shortest', ['a', 'bbb', 'cc', 'd'], 3, 0.5],
    ['shortest', ['a', 'bbb', 'cc', 'd'], 1, 0],
    ['second-longest', ['a', 'bbb', 'cc', 'd'], 2, 1],
    ['second-longest', ['aaa', 'bbb', 'cc', 'd'], 0, 0.5],
    ['odd-punctuation', ['red', 'green (mostly)', 'blue'], 1, 1],
    ['odd-punctuation', ['Red.', 'Green', 'Blue.', 'Grey.'], 1, 1],
    ['odd-punctuation', ['红色', '绿色（多数）', '蓝色'], 1, 1],
    ['question-words', ['the of a what', 'A warm Cache', 'a disk'], 1, 1],
    ['question-words', ['磁盘', '清空缓存', '内存'], 1, 1],
    ['most-in-common', ['salt and water', 'salt and oil', 'sand and water', 'ice'], 0, 1],
    ['avoid-absolutes', ['It always fails', 'It may fail', 'Never', 'It is read-only'], 1, 0.5],
    ['avoid-absolutes', ['总是失败', '可能失败'], 1, 1],
    ['avoid-absolutes', ['It always fails', 'It may fail'], 0, 0],
  ])('%s, on %j with the answer at %i, scores %d', (id, options, correct, score) => {
    const report = reportOn([{ question: 'What fills the cache (缓存)?', options, correct }]);
    expect(strategy(report, id).score).toBe(score);
  });

  it('follows the last answer, wraps around, and starts each file with a guess', () => {
    const report = reportOn(withKeys([2, 3, 0, 1]), withKeys([2, 3, 0, 1]));
    expect(strategy(report, 'next-slot').score).toBe((0.25 + 3) / 4);
  });

  it('picks among the slots least used so far', () => {
    const { score } = strategy(reportOn(withKeys([1, 3, 0, 2])), 'least-used-slot');
    expect(score).toBeCloseTo((1 / 4 + 1 / 3 + 1 / 2 + 1) / 4, 3);
  });

  it('guesses where a question lacks the best slot', () => {
    const report = reportOn([...withKeys([3, 3, 3]), ...withKeys([0], ['yes', 'no'])]);
    expect(strategy(report, 'position')).toMatchObject({ slot: 3, score: 3.5 / 4 });
    expect(report.chance).toBe((3 / 4 + 1 / 2) / 4);
  });

  it('counts only the questions that can be answered', () => {
    const report = reportOn([...withKeys([0, 7]), null, ...withKeys([0], ['alone'])], withKeys([9]));
    expect(report).toMatchObject({ files: 1, questions: 1 });
  });
});

describe('an interval', () => {
  it("is Wilson's", () => {
    expect(interval(81, 263)).toEqual([0.2553, 0.3662]);
    expect(interval(0, 20)).toEqual([0, 0.1611]);
    expect(interval(20, 20)).toEqual([0.8389, 1]);
  });

  it('is wider for the best slot, and wider still for the best strategy', () => {
    const report = reportOn(withKeys([1, 1, 1, 1, 1, 1, 1, 1, 0, 2]));
    const [low] = strategy(report, 'position').interval;
    expect(low).toBeLessThan(interval(8, 10)[0]);
    expect(report.best?.id).toBe('position');
    expect(report.best?.interval[0]).toBeLessThan(low);
  });

  it.each([1, 4, 10])(
    'keeps the best of all strategies at chance on random courses of %i files',
    (files) => {
      const reports = Array.from({ length: 100 }, (_, seed) =>
        buildReport(asCourse(generateLessons({ seed, files }))),
      );
      expect(reports.filter(({ best }) => (best?.score ?? 0) > 0.25).length).toBeGreaterThan(95);
      expect(reports.filter((report) => exceedsMaxScore(report, 0.25)).length).toBeLessThanOrEqual(5);
    },
    60_000,
  );
});

describe('translations', () => {
  const source = asCourse(generateLessons({ files: 10 }));
  const chinese = generateLessons({ files: 10, script: HAN, plant: longAnswers });

  it('are scored apart from their source, one language whatever its spelling', () => {
    const report = buildReport([
      ...source,
      ...asCourse(chinese.slice(0, 5), 'quiz.zh-CN.json'),
      ...asCourse(chinese.slice(5), 'quiz.zh_cn.json'),
    ]);
    expect({ ...report, translations: [] }).toEqual(buildReport(source));
    expect(report.translations).toMatchObject([{ language: 'zh-CN', files: 10, best: { score: 1 } }]);
    expect(exceedsMaxScore(report, 0.5)).toMatchObject({ strategy: 'longest', language: 'zh-CN' });
  });

  it('need no source', () => {
    const report = buildReport(asCourse(chinese, 'quiz.zh.json'));
    expect(report).toMatchObject({ files: 0, strategies: [], translations: [{ questions: 60 }] });
    expect(exceedsMaxScore(report, 0.5)?.language).toBe('zh');
  });
});

describe('exceedsMaxScore', () => {
  const report = buildReport(asCourse(generateLessons({ files: 4, plant: longAnswers })));
  const low = report.best?.interval[0] ?? NaN;

  it('fails only where the low end of the interval is over the limit', () => {
    expect(exceedsMaxScore(report, low - 0.001)).toEqual({ strategy: 'longest', score: 1, low });
    expect(exceedsMaxScore(report, low)).toBeUndefined();
  });

  it('passes a project with nothing to score', () => {
    expect(exceedsMaxScore(buildReport([]), 0)).toBeUndefined();
  });
});
