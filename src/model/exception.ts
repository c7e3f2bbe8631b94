import { foldText } from '../language/fold.js';
import type { Question } from './quiz.js';

/** An entry of the config's `exceptions`: findings that are right to keep. */
export interface Exception {
  readonly rule: string;
  /** A path or a glob. */
  readonly file: string;
  /** An id or a text. With none, the exception is for the whole file. */
  readonly question?: string | number;
  readonly reason: string;
}

/** What an exception may call the question: its id and its text. Compare them with `foldName`. */
export function namesOf({ id, question }: Question): string[] {
  return [id, question].flatMap((field) => (field ? foldName(field.value) : []));
}

export const foldName = (name: string | number): string => foldText(String(name));
