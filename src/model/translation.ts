// How each question of a translation stands to its source. Rules, fixes and `shuffle` all ask here.
import { findMisorder, type Misorder } from '../language/translation/option-order.js';
import { type Mismatch, findMismatch } from '../language/translation/other-question.js';
import { cached, lazy } from '../util/cache.js';
import { pairingIds, pairingOf } from './pairing.js';
import { questionText } from './question.js';
import type { Question, Quiz, QuizFile } from './quiz.js';

export interface TranslatedQuestion {
  readonly source: Question;
  readonly question: Question;
  /** Present where it translates another question. */
  readonly mismatch: () => Mismatch | undefined;
  /** Present where it is the same question, with its options in another order. */
  readonly misorder: () => Misorder | undefined;
}

/** The path that a source and its translations have in common: the source's. */
export const lessonPathOf = ({ path, translation }: QuizFile): string => translation?.source ?? path;

const textsOf = cached((quiz: Quiz) => quiz.questions.map(questionText));

function compare(sourceQuiz: Quiz, quiz: Quiz, source: Question, question: Question): TranslatedQuestion {
  const mismatch = lazy(
    () => findMismatch(textsOf(sourceQuiz), source.index, questionText(question)) ?? false,
  );
  const misorder = lazy(() => {
    if (sourceQuiz.isShuffled || quiz.isShuffled) return false;
    const keys = source.answer && question.answer && ([source.answer.index, question.answer.index] as const);
    const found = findMisorder(questionText(source), questionText(question), keys);
    return (found && !mismatch() && found) ?? false;
  });
  return {
    source,
    question,
    mismatch: () => mismatch() || undefined,
    misorder: () => misorder() || undefined,
  };
}

function compareQuizzes(source: Quiz, quiz: Quiz): ReadonlyMap<Question, TranslatedQuestion> {
  const { pairs, isById } = pairingOf(pairingIds(source), pairingIds(quiz));
  // After a missing question, pairing by position would compare the wrong questions.
  if (!isById && source.questions.length !== quiz.questions.length) return new Map();
  if (source.parts?.length !== quiz.parts?.length) return new Map();
  return new Map(
    source.questions.flatMap((original) => {
      const question = quiz.questions[pairs[original.index] ?? -1];
      return question ? [[question, compare(source, quiz, original, question)] as const] : [];
    }),
  );
}

/** Only the last: in an editor, a translation outlives many versions of its source. */
const lastComparison = cached<Quiz, { source?: Quiz; questions?: ReadonlyMap<Question, TranslatedQuestion> }>(
  () => ({}),
);

/** The questions of a translation that have a counterpart in the source. */
export function translatedQuestions(source: Quiz, quiz: Quiz): ReadonlyMap<Question, TranslatedQuestion> {
  const last = lastComparison(quiz);
  if (last.source !== source || !last.questions) {
    last.questions = compareQuizzes(source, quiz);
    last.source = source;
  }
  return last.questions;
}
