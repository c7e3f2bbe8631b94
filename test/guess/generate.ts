import type { ReportedQuiz } from '../../src/guess/report-types.js';
import { type Draft, sourceOf } from './sources.js';

/** A whole number below the limit. */
export type Draw = (limit: number) => number;

export function seeded(seed: number): Draw {
  let state = Math.imul(seed + 1, 0x85ebca6b);
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * limit);
  };
}

export interface Script {
  readonly space: string;
  word(draw: Draw): string;
}

const letters = (alphabet: string, count: number) => (draw: Draw) =>
  Array.from({ length: count }, () => alphabet[draw(alphabet.length)]).join('');

export const LATIN: Script = {
  space: ' ',
  word: (draw) => letters('bdfgklmnprst', 1)(draw) + letters('aeiou', 1)(draw) + letters('lmnrst', 1)(draw),
};
export const CYRILLIC: Script = { space: ' ', word: letters('бвгджзкл', 3) };
export const HAN: Script = {
  space: '',
  word: letters('山水火木金土日月田力石竹米羊马鱼鸟虫云雨风花草林', 2),
};
export const KANA: Script = { space: '', word: letters('あいうえおかきくけこさしすせそたちつてと山川', 2) };

export interface Recipe {
  readonly seed?: number;
  readonly files?: number;
  readonly script?: Script;
  /** Changes the words of an option in place. */
  readonly plant?: (words: string[], isAnswer: boolean, draw: Draw) => void;
}

/** Lessons of six questions with random keys and random words: guessable only by what is planted. */
export function generateLessons({ seed = 1, files = 40, script = LATIN, plant }: Recipe = {}): Draft[][] {
  const draw = seeded(seed);
  const words = (): string[] => Array.from({ length: 5 + draw(4) }, () => script.word(draw));
  const question = (): Draft => {
    const correct = draw(4);
    const options = [0, 1, 2, 3].map((slot) => {
      const option = words();
      plant?.(option, slot === correct, draw);
      return option.join(script.space);
    });
    return { question: `${words().join(script.space)}?`, options, correct };
  };
  return Array.from({ length: files }, () => Array.from({ length: 6 }, question));
}

/** The lessons as files, ten to a part. */
export function asCourse(lessons: readonly Draft[][], name = 'quiz.json'): ReportedQuiz[] {
  return lessons.map((lesson, index) => sourceOf(`part-${Math.floor(index / 10)}/${index}/${name}`, lesson));
}

export const longAnswers: Recipe['plant'] = (words, isAnswer, draw) => {
  if (isAnswer) words.push(...Array.from({ length: 8 }, () => LATIN.word(draw)));
};
