import { maximum } from '../util/arithmetic.js';
import { buildChoices } from './choices.js';
import { CUES } from './cues.js';
import { type MeasuredQuestion, withoutCopies } from './lessons.js';
import { type Choice, fitLogit, probabilities } from './logit.js';
import type { Ngram } from './ngrams.js';
import type { Strategy } from './strategies.js';

const MIN_QUESTIONS = 50;
const FOLDS = 5;
// There are many n-grams and most are noise, so their weights get a larger penalty.
const CUE_PENALTY = 1;
const NGRAM_PENALTY = 3;
const TIE = 1e-9;

/** Why there is too little data to train on, or undefined if there is enough. */
export function reasonToSkip(files: number, distinctQuestions: number): string | undefined {
  if (distinctQuestions < MIN_QUESTIONS) {
    return `too few questions: it needs ${MIN_QUESTIONS} different ones and has ${distinctQuestions}`;
  }
  return files < 2 ? 'too few files: it needs one to learn from and another to be scored on' : undefined;
}

function creditFor({ answer }: MeasuredQuestion, chances: readonly number[] = []): number {
  const top = maximum(chances) - TIE;
  return (chances[answer] ?? 0) < top ? 0 : 1 / chances.filter((chance) => chance >= top).length;
}

/** Scores each quiz with a model that has seen neither the quiz nor a copy of any question in it. */
export function learnedStrategy(
  quizzes: readonly (readonly MeasuredQuestion[])[],
  ngrams: readonly Ngram[],
): Strategy {
  const questions = quizzes.flat();
  const choices = buildChoices(questions, CUES, ngrams);
  const choicesOf = (some: readonly MeasuredQuestion[]): Choice[] =>
    some.flatMap((question) => choices.get(question) ?? []);
  const penalties = new Float64Array(1 + CUES.length + ngrams.length)
    .fill(NGRAM_PENALTY)
    .fill(CUE_PENALTY, 0, 1 + CUES.length);
  const credits = new Map<MeasuredQuestion, number>();
  for (let fold = 0; fold < Math.min(FOLDS, quizzes.length); fold++) {
    const heldOut = quizzes.flatMap((quiz, index) => (index % FOLDS === fold ? quiz : []));
    // Every question is a copy of itself, so this drops the held-out files too.
    const weights = fitLogit(choicesOf(withoutCopies(questions, heldOut)), penalties);
    const chances = probabilities(choicesOf(heldOut), weights);
    heldOut.forEach((question, index) => credits.set(question, creditFor(question, chances[index])));
  }
  return { id: 'learned', credit: (question) => credits.get(question) ?? 0 };
}
