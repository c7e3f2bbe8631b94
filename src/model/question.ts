import type { QuestionText } from '../language/slots/options.js';
import { cached } from '../util/cache.js';
import { pointerKeys } from './pointer.js';
import type { AnswerableQuestion, Field, Option, Question, Quiz, Stage } from './quiz.js';
import type { AnswerSlot, Finding } from './rule.js';

export interface StagedQuestion extends Question {
  readonly stage: Field<Stage>;
}

export function hasStage(question: Question): question is StagedQuestion {
  return question.stage !== undefined;
}

export const isAnswerable = (question: Question): question is AnswerableQuestion =>
  question.answer !== undefined;

/** A question with one answer or several, whose options can therefore move. */
export interface KeyedQuestion extends Question {
  readonly options: Field<readonly Option[]>;
}

export const isKeyed = (question: Question): question is KeyedQuestion => question.answers.length > 0;

export const hasSeveralAnswers = ({ questions }: Quiz): boolean =>
  questions.some(({ answers }) => answers.length > 1);

/** The indexes of the answers, ascending. */
export const answerSlots = (question: Question): number[] => question.answers.map(({ index }) => index);

/** The slot of each question's one answer, as the tests for a pattern of slots take them. */
export const answersOf = (quiz: Quiz): AnswerSlot[] =>
  quiz.answerable.map(({ answer, options }) => ({ slot: answer.index, optionCount: options.value.length }));

/** The texts of a question, as `src/language` reads them. There is one object for each, so analyses can be shared. */
export const questionText = cached(({ question, options, explanation }: Question): QuestionText => ({
  stem: question?.value,
  options: options?.value.map(({ value }) => value) ?? [],
  explanation: explanation?.value,
}));

/** The question that a pointer leads to or into. */
export function questionAt({ pointer: list, questions }: Quiz, pointer: string): Question | undefined {
  if (!pointer.startsWith(list)) return undefined;
  return questions[Number(pointerKeys(pointer.slice(list.length))[0])];
}

/** The questions that a finding is about: those among its causes, or else the one at its pointer. */
export function questionsBehind(
  quiz: Quiz,
  { pointer, causes }: Pick<Finding, 'pointer' | 'causes'>,
): Question[] {
  return [...new Set((causes ?? [pointer]).flatMap((place) => questionAt(quiz, place) ?? []))];
}
