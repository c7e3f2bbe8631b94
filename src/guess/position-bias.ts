import { maximum, sum } from '../util/arithmetic.js';
import { countEach, tailOfGroups } from './chance.js';

/**
 * The slot that holds the answer most clearly beyond chance at `alpha`, if any does. Any slot could have
 * been the lucky one, so the probability is multiplied by the number of slots. A `slot` of -1 or NaN counts for no slot.
 */
export function positionBias(
  answers: readonly { slot: number; optionCount: number }[],
  alpha: number,
): { slot: number; count: number } | undefined {
  const groups = [...countEach(answers.map(({ optionCount }) => optionCount))];
  const slots = maximum([0, ...groups.map(([optionCount]) => optionCount)]);
  let bias: { slot: number; count: number; tail: number } | undefined;
  // Highest count first, so that it wins if two probabilities both round to 0.
  const counts = [...countEach(answers.map(({ slot }) => slot))].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  for (const [slot, count] of counts) {
    if (!(slot >= 0) || count < 2) continue;
    const withSlot = groups.filter(([optionCount]) => optionCount > slot);
    const expected = sum(withSlot, ([optionCount, questions]) => questions / optionCount);
    if (count <= expected) continue;
    const tail = tailOfGroups(count, withSlot);
    if (tail * slots < alpha && (!bias || tail < bias.tail)) bias = { slot, count, tail };
  }
  return bias && { slot: bias.slot, count: bias.count };
}
