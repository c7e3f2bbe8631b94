import { refusalToMove } from '../../src/engine/moves/options.js';
import { looksCountedFromOne } from '../../src/model/counting.js';
import { answersOf } from '../../src/model/question.js';
import type { Refusal } from '../../src/model/refusal.js';
import type { AnswerSlot } from '../../src/model/rule.js';
import type { Quiz } from '../../src/plugin.js';

/** The index of an answer that is part of a pattern, if the answers have one. A `slot` of NaN fits no pattern. */
type PatternTest = (answers: readonly AnswerSlot[]) => number | undefined;

/** Why a pattern outlasts any shuffle. The best that one can do is to take out every answer that may move. */
function lastingRefusal(quiz: Quiz, inPattern: PatternTest): Refusal | undefined {
  const atBest = answersOf(quiz);
  const refusals: (Refusal | undefined)[] = [];
  for (const [index, question] of quiz.answerable.entries()) {
    refusals[index] = refusalToMove(question, quiz.extra);
    if (!refusals[index]) atBest[index] = { slot: NaN, optionCount: question.options.value.length };
  }
  return refusals[inPattern(atBest) ?? -1];
}

/** The help for a pattern of slots: to shuffle, unless that would leave the pattern there. */
export function shuffleHelp(quiz: Quiz, inPattern: PatternTest): string {
  const reason = looksCountedFromOne(quiz)
    ? '"correct" may be counted from 1'
    : lastingRefusal(quiz, inPattern)?.reason;
  return reason
    ? `reorder the options by hand, and keep "correct" on each answer (no automatic move: ${reason})`
    : 'run `quiz-lint shuffle`, which moves the options and keeps each answer';
}
