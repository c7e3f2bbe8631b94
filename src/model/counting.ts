import type { Quiz } from './quiz.js';

/** A question's answer as the file gives it, whatever its type. */
export interface GivenAnswer {
  readonly value: unknown;
  readonly options?: readonly unknown[];
}

/**
 * Where a file's answers start to count.
 * - `from-one`: an answer equals its option count, and none is 0. Options must not move.
 * - `from-zero`: an answer is 0, and none equals its option count. Only this proves what a number means.
 * - `unproven`: neither, as in many short lessons. A valid `correct` is trusted, but no fix guesses what a number means.
 */
export type Counting = 'from-zero' | 'from-one' | 'unproven';

/** The number in `2` or `"2"`. */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : undefined;
}

export function countingOf(answers: readonly GivenAnswer[]): Counting {
  const zeros = answers.filter(({ value }) => numberIn(value) === 0);
  if (answers.some(({ value, options }) => options?.length && numberIn(value) === options.length))
    return zeros.length === 0 ? 'from-one' : 'unproven';
  // Among "1", "0" and "2", a 0 may be the answer's text.
  const isPosition = ({ options = [] }: GivenAnswer): boolean =>
    !options.some((option) => numberIn(option) === 0);
  return zeros.some(isPosition) ? 'from-zero' : 'unproven';
}

export function looksCountedFromOne({ questions, format }: Quiz): boolean {
  if (format && format.answerType !== 'index-from-0') return false;
  const answers = questions.map(({ correct, options }) => ({
    value: correct?.value,
    options: options?.value.map(({ value }) => value),
  }));
  return countingOf(answers) === 'from-one';
}

export const COUNT_FROM_ZERO = 'write the position of the right option as a number, counting from 0';
