import { stripVTControlCharacters } from 'node:util';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import schema from '../../schema/report.schema.json' with { type: 'json' };
import { buildReport } from '../../src/guess/report.js';
import { displayWidth } from '../../src/language/width.js';
import { formatReport } from '../../src/output/report/index.js';
import { reportHeadline, standing, worklistExtent } from '../../src/output/report/verdict.js';
import { asCourse, generateLessons, longAnswers } from '../guess/generate.js';
import { course, hostileCourse, render } from './samples.js';

const small = asCourse(generateLessons({ files: 2 }));
const fair = asCourse(generateLessons({ files: 40 }));
const onlyChinese = course.filter(({ quiz }) => quiz.translation);

describe.each(['pretty', 'json', 'markdown', 'html'] as const)('%s', (format) => {
  it('holds nothing that a terminal or a CI runner obeys', () => {
    const text = render(format, hostileCourse);
    expect(text).toContain('x()');
    expect(text).not.toContain('\u001b');
    expect(text).not.toMatch(/##\[|^\s*::/m);
  });

  it.each([
    ['nothing', []],
    ['a few questions', small],
    ['translations alone', onlyChinese],
  ])('has no gap in a report on %s', (_, sources) => {
    const text = render(format, sources);
    expect(text.replace(/<script>.*<\/script>/s, '')).not.toMatch(/NaN|undefined|null|Infinity/);
    expect(text).toMatch(/\S\n$/);
  });
});

describe('the JSON', () => {
  const validate = new Ajv({ strict: true }).compile(schema);
  const keysIn = (value: unknown): string[] =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, child]) => [
          ...(Array.isArray(value) ? [] : [key]),
          ...keysIn(child),
        ])
      : [];

  it.each([[course], [hostileCourse], [small], [onlyChinese], [[]]])(
    'is the report, by its schema (%#)',
    (sources) => {
      const parsed: unknown = JSON.parse(render('json', sources));
      expect(parsed).toEqual(buildReport(sources));
      validate(parsed);
      expect(validate.errors).toBeNull();
      expect(keysIn(schema)).toEqual(expect.arrayContaining([...new Set(keysIn(parsed))]));
    },
  );
});

describe('the terminal', () => {
  it('shows each language with bars, give-aways, folders and work', () => {
    const text = render('pretty', course);
    expect(text).toMatch(/^ {2}Longest +█+│█+ +\d+\.\d%\* +[\d.]+–[\d.]+% +25\.0%$/m);
    expect(text).toMatch(/^ {2}part-0 +█+│█+ +100\.0%\*/m);
    expect(text).toMatch(/part-0\/\d\/quiz\.json:\d:1\n.*\n +cues: the answer is the longest/);
    expect(text).toMatch(/Guessability in zh[^]*has "通常" +100% +25% +60/);
  });

  it.each([48, 60, 80, 100])('fits %i columns', (columns) => {
    const lines = render('pretty', course, { columns }).split('\n');
    expect(lines.filter((line) => displayWidth(line) > columns)).toEqual([]);
  });

  it('says the same in colour', () => {
    const coloured = render('pretty', course, { color: true });
    expect(coloured).toContain('\u001b[31m');
    expect(stripVTControlCharacters(coloured)).toBe(render('pretty', course));
  });

  it('says why there is no model, and when to shuffle', () => {
    const allFirst = generateLessons({ files: 3 }).map((lesson) =>
      lesson.map((draft) => ({ ...draft, correct: 0 })),
    );
    expect(render('pretty', small)).toContain('too few questions');
    expect(render('pretty', small)).not.toContain('shuffle');
    expect(render('pretty', asCourse(allFirst))).toMatch(/"quiz-lint\sshuffle"/);
    const inTurn = generateLessons({ files: 4 }).map((lesson, file) =>
      lesson.map((draft, index) => ({ ...draft, correct: (file + index) % 4 })),
    );
    expect(render('pretty', asCourse(inTurn))).toMatch(/shuffle\s--force/);
  });
});

describe('the Markdown', () => {
  it('keeps quiz text within its cell, and as text', () => {
    const text = render('markdown', hostileCourse);
    const tables = text.split('\n\n').filter((block) => block.startsWith('|'));
    expect(tables.length).toBeGreaterThan(4);
    for (const table of tables) {
      const cellCounts = table.split('\n').map((row) => row.replace(/\\./g, '').split('|').length);
      expect(new Set(cellCounts).size).toBe(1);
    }
    expect(text).not.toMatch(/<(?!\/?(details|summary)>)|@team/);
  });
});

describe('the headline', () => {
  it('names the strategy and chance', () => {
    expect(reportHeadline(buildReport(asCourse(generateLessons({ files: 4, plant: longAnswers }))))).toBe(
      'A learner who knows nothing scores 100.0% by always picking the longest option, where chance is 25.0%.',
    );
  });

  it('claims nothing that luck could explain', () => {
    expect(reportHeadline(buildReport(fair))).toMatch(/^No blind strategy clearly beats chance \(25\.0%\)/);
  });

  it('says when the questions are too few, however they score', () => {
    const four = asCourse(
      generateLessons({ files: 1, plant: longAnswers }).map((lesson) => lesson.slice(0, 4)),
    );
    expect(reportHeadline(buildReport(four))).toMatch(/^4 questions are too few to tell .* scores 100\.0%/);
    expect(standing(buildReport(four))).toBe('unclear');
    expect(standing(buildReport(small))).toBe('unclear');
    expect(render('pretty', four, { color: true })).toContain('\u001b[33m4 questions');
    const fewInChinese = buildReport([
      ...fair,
      ...onlyChinese.slice(0, 1).map((source) => ({
        ...source,
        quiz: { ...source.quiz, answerable: source.quiz.answerable.slice(0, 2) },
      })),
    ]);
    expect(reportHeadline(fewInChinese)).toMatch(
      /in zh the best score is [\d.]+%, from too few questions to tell\.$/,
    );
  });

  it('is green only with nothing left to do', () => {
    const clean = { ...buildReport(fair), worklist: [] };
    const { worklist, folders } = buildReport(course);
    expect(standing(clean)).toBe('fair');
    expect(standing({ ...clean, worklist })).toBe('unclear');
    expect(standing({ ...clean, folders })).toBe('unclear');
    expect(reportHeadline({ ...clean, folders })).toMatch(
      /^A blind strategy clearly beats chance in 1 folder/,
    );
  });

  it('covers the translations', () => {
    expect(reportHeadline(buildReport(course))).toMatch(/; in zh the best score is 100\.0%\.$/);
    expect(reportHeadline(buildReport(onlyChinese))).toMatch(/^In zh, a learner/);
  });
});

it('the page shows a pattern of positions that only one lesson has', () => {
  const finding = {
    rule: 'a-rule',
    pointer: '',
    message: 'the answers cycle',
    giveAway: { cue: 'next-slot' },
  };
  const sources = small.map((source, index) => ({ ...source, findings: index === 0 ? [finding] : [] }));
  const page = render('html', sources);
  expect(page).toContain('But 1 lesson has a pattern');
  expect(page.split('the answers cycle')).toHaveLength(2);
});

describe('the words on the worklist', () => {
  const guessable = buildReport(course);

  it('do not blame length where it wins nothing', () => {
    const caveat = 'picking by length does not clearly beat chance';
    expect(worklistExtent(guessable)).not.toContain(caveat);
    expect(worklistExtent({ ...guessable, strategies: buildReport(fair).strategies })).toContain(caveat);
  });

  it('do not take an empty list for a fair course', () => {
    expect(worklistExtent({ ...guessable, worklist: [] })).toMatch(/^Guessing beats chance, but/);
  });

  it.each(['pretty', 'markdown', 'html'] as const)(
    'name nothing to rewrite first if it is empty (%s)',
    (format) => {
      const report = { ...buildReport(small), worklist: [] };
      const text = formatReport(format, { report, quizzes: small, color: false, columns: 80 });
      expect(text).toContain('asks to rewrite no question.');
      expect(text).not.toMatch(/rewrite first/i);
    },
  );
});
