import type { AnswerSlot } from '../model/rule.js';
import { isInSlot, leastUsedSlots } from './cues.js';
import { beyondLuck, type Outcome } from './luck.js';

/** A way to guess a slot from the answers before it. */
interface SlotPattern {
  readonly id: string;
  /** The rest of a sentence that starts "the answer…". */
  readonly description: string;
  picks(earlier: readonly number[], uses: readonly number[], optionCount: number): boolean[];
}

const step = (id: string, description: string, steps: number): SlotPattern => ({
  id,
  description,
  picks: (earlier, _, count) => isInSlot(count, ((earlier.at(-1) ?? NaN) + steps + count) % count),
});

const repeat = (period: number): SlotPattern => ({
  id: period === 1 ? 'same-slot' : `repeat-after-${period}`,
  description: `is in the same slot as ${period === 1 ? 'the last answer' : `${period} questions before`}`,
  picks: (earlier, _, count) => isInSlot(count, earlier.at(-period)),
});

const PATTERNS: readonly SlotPattern[] = [
  step('next-slot', 'is in the slot after the last answer', 1),
  step('previous-slot', 'is in the slot before the last answer', -1),
  ...[1, 2, 3, 4, 5].map(repeat),
  {
    id: 'least-used-slot',
    description: 'is in the slot least used so far',
    picks: (_, uses, count) => leastUsedSlots(count, uses),
  },
];

/**
 * The clearest pattern in the order of one quiz's answers, if luck gives any of the patterns less often than `alpha`.
 * A `slot` of NaN is an answer that fits no pattern.
 */
export function slotPattern(
  answers: readonly AnswerSlot[],
  alpha: number,
): (Outcome & Pick<SlotPattern, 'id' | 'description'>) | undefined {
  const found = PATTERNS.flatMap(({ id, description, picks }) => {
    const [earlier, uses]: [number[], number[]] = [[], []];
    const guesses = answers.map(({ slot, optionCount }) => {
      const guess = { picks: picks(earlier, uses, optionCount), answer: slot };
      earlier.push(slot);
      if (slot >= 0) uses[slot] = (uses[slot] ?? 0) + 1;
      return guess;
    });
    const outcome = beyondLuck(guesses, alpha / PATTERNS.length);
    return outcome ? { id, description, ...outcome } : [];
  });
  return found.sort((a, b) => a.chance - b.chance)[0];
}
