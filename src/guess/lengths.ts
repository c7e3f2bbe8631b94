import { textLength } from '../language/width.js';
import type { AnswerableQuestion } from '../model/quiz.js';
import { cached } from '../util/cache.js';

export interface Lengths {
  /** By slot. */
  readonly all: readonly number[];
  readonly answer: number;
  /** Of the distractors. */
  readonly longest: number;
  readonly shortest: number;
}

/** The lengths of a question's options, measured once for all rules. */
export const lengthsIn = cached(({ options, answer }: AnswerableQuestion): Lengths => {
  const all: number[] = [];
  let longest = 0;
  let shortest = Infinity;
  for (const option of options.value) {
    const length = textLength(option.value);
    all.push(length);
    if (option.index === answer.index) continue;
    longest = Math.max(longest, length);
    shortest = Math.min(shortest, length);
  }
  return { all, answer: all[answer.index] ?? 0, longest, shortest };
});
