import { listOf } from '../util/phrase.js';
import type { QuizFormat } from './quiz.js';

type Format = Pick<QuizFormat, 'answerType'> | undefined;

/** The number that a file gives its first option, if its answers are numbers. With no format, it is a lesson. */
export function firstIndexOf(format: Format): number | undefined {
  const type = format ? format.answerType : 'index-from-0';
  return type === 'index-from-0' ? 0 : type === 'index-from-1' ? 1 : undefined;
}

/** "2", or "option C" where the file's answers are not numbers. */
export function describeSlots(format: Format, slots: readonly number[]): string {
  const first = firstIndexOf(format);
  if (first !== undefined)
    return listOf(
      slots.map((slot) => String(slot + first)),
      'and',
    );
  const letters = slots.map((slot) => (slot < 26 ? String.fromCharCode(0x41 + slot) : String(slot + 1)));
  return `${slots.length > 1 ? 'options' : 'option'} ${listOf(letters, 'and')}`;
}

/** `"correct" is 2`, in the file's own counting. The engine puts in the file's own name for the key. */
export const describeAnswer = (format: Format, slots: readonly number[]): string =>
  `${firstIndexOf(format) === undefined ? 'the answer' : '"correct"'} is ${describeSlots(format, slots)}`;
