import type { QuestionText } from '../language/slots/options.js';
import type { AnswerableQuestion, Field, Question, Stage } from './quiz.js';

export interface StagedQuestion extends Question {
  readonly stage: Field<Stage>;
}

export function hasStage(question: Question): question is StagedQuestion {
  return question.stage !== undefined;
}

export const isAnswerable = (question: Question): question is AnswerableQuestion =>
  question.answer !== undefined;

/** The texts of a question, as `src/language` reads them. */
export function questionText({ question, options, explanation }: Question): QuestionText {
  return {
    stem: question?.value,
    options: options?.value.map(({ value }) => value) ?? [],
    explanation: explanation?.value,
  };
}
