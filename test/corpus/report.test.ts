import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildReport, exceedsMaxScore } from '../../src/guess/report.js';
import { seeded } from '../guess/generate.js';
import { readSources, sourceOf, strategy } from '../guess/sources.js';
import { corpus, hasCorpus } from '../support/corpus.js';

const reportOn = (name: string) => buildReport(readSources(join(corpus, name)));

describe.skipIf(!hasCorpus)('the report on real quizzes', { timeout: 60_000 }, () => {
  it('shows that the course can be passed by length alone', () => {
    const report = reportOn('curriculum');
    expect(report).toMatchObject({ files: 338, questions: 2026, chance: 0.25 });
    expect(strategy(report, 'longest').score).toBeCloseTo(0.914, 3);
    expect(strategy(report, 'shortest').score).toBeCloseTo(0.025, 3);
    expect(strategy(report, 'learned').score).toBeGreaterThanOrEqual(0.9);
    expect(report.learned.cues[0]?.id).toBe('longest');
    expect(report.folders.filter(({ folder }) => !/^phases\/[^/]+$/.test(folder))).toEqual([]);
  });

  it('finds little in the textbook', () => {
    const report = reportOn('textbook');
    expect(strategy(report, 'longest').score).toBeCloseTo(0.256, 3);
    expect(strategy(report, 'shortest').score).toBeCloseTo(0.241, 2);
    expect(strategy(report, 'learned').score).toBeLessThanOrEqual(0.32);
    expect(report.learned.phrases).toEqual([]);
    expect(exceedsMaxScore(report, 0.3)).toBeUndefined();
  });

  it('finds nothing in the course once its keys are random', () => {
    const draw = seeded(1);
    const rekeyed = readSources(join(corpus, 'curriculum')).map(({ file, quiz }) =>
      sourceOf(
        file,
        quiz.answerable.map(({ question, options }) => ({
          question: question?.value,
          options: options.value.map(({ value }) => value),
          correct: draw(options.value.length),
        })),
      ),
    );
    const report = buildReport(rekeyed);
    expect(Math.abs(strategy(report, 'learned').score - 0.25)).toBeLessThan(0.03);
    expect(report).toMatchObject({ best: { beatsChance: false }, learned: { cues: [], phrases: [] } });
  });

  it('scores the Chinese translations apart', () => {
    const { files, translations } = reportOn('translated');
    expect(files).toBe(65);
    expect(translations).toMatchObject([{ language: 'zh-CN', files: 65, best: { beatsChance: true } }]);
  });

  it('has nothing against the model lessons', () => {
    expect(reportOn('reference')).toMatchObject({ best: { beatsChance: false }, worklist: [] });
  });
});
