import { looksCountedFromOne } from '../../src/model/counting.js';
import type { Refusal } from '../../src/model/refusal.js';
import type { Quiz } from '../../src/plugin.js';

/** The help for a pattern of slots. `refusal` is for a question that may not move and keeps the pattern there. */
export function shuffleHelp(quiz: Quiz, refusal?: Refusal): string {
  const reason = looksCountedFromOne(quiz) ? '"correct" may be counted from 1' : refusal?.reason;
  return reason
    ? `reorder the options by hand, and keep "correct" on each answer (no automatic move: ${reason})`
    : 'run `quiz-lint shuffle`, which moves the options and keeps each answer';
}
