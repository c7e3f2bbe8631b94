import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildReport } from '../../src/guess/report.js';
import { asCourse, generateLessons, longAnswers } from './generate.js';
import { sourceOf } from './sources.js';

const QUIZ = [{ question: 'Which?', options: ['this', 'that'], correct: 0 }];
const lessons = (folder: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${folder}/${index}/quiz.json`);

function foldersOf(paths: string[], workingFolder = '.'): string[] {
  const sources = paths.map((path) => sourceOf(path, QUIZ, posix.relative(`/${workingFolder}`, `/${path}`)));
  return buildReport(sources).folders.map(({ folder }) => folder);
}

describe('folders', () => {
  const phases = [
    ...lessons('site/phases/a', 9),
    ...lessons('site/phases/b', 9),
    ...lessons('site/phases/c', 1),
  ];

  it.each([
    ['the parts of a course', phases, ['site/phases/a', 'site/phases/b', 'site/phases/c']],
    [
      'those parts despite a stray file',
      [...phases, 'quiz.json'],
      ['.', 'site/phases/a', 'site/phases/b', 'site/phases/c'],
    ],
    ['one for a long flat list of lessons', lessons('lessons', 200), ['lessons']],
    ['the lessons where there are only a few', lessons('lessons', 2), ['lessons/0', 'lessons/1']],
    ['the root for a single file there', ['quiz.json'], ['.']],
  ])('are %s', (_, paths, expected) => {
    expect(foldersOf(paths)).toEqual(expected);
  });

  it('are the same ones from any working folder', () => {
    expect(foldersOf(phases, 'site/phases/a/3')).toEqual(['..', '../../b', '../../c']);
  });

  it('show where the give-away is', () => {
    const course = [
      ...generateLessons({ files: 10 }),
      ...generateLessons({ seed: 2, files: 10, plant: longAnswers }),
    ];
    expect(buildReport(asCourse(course)).folders).toMatchObject([
      { folder: 'part-0', files: 10, questions: 60, best: { beatsChance: false } },
      { folder: 'part-1', files: 10, questions: 60, best: { id: 'longest', score: 1, beatsChance: true } },
    ]);
  });
});
