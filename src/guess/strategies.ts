import type { Item } from './lessons.js';
import type { GiveAway, Scores, SlotUse, StrategyId, StrategyScore } from './report-types.js';
import { interval, maximum, roundShare, sum } from './statistics.js';

export interface Strategy {
  readonly id: StrategyId;
  /** The cue that it goes by, and what it takes the cue to mark. */
  readonly follows?: { readonly cue: string; readonly marks: GiveAway['marks'] };
  readonly slot?: number;
  /** Its chance of answering the question right. Where it has no pick, it guesses. */
  credit(item: Item): number;
}

const guess = (item: Item): number => 1 / item.options.length;

function byCue(id: StrategyId, cue: string = id, marks: GiveAway['marks'] = 'answer'): Strategy {
  return {
    id,
    follows: { cue, marks },
    credit(item) {
      const holders = item.cues.get(cue);
      if (!holders) return guess(item);
      if (holders.includes(item.answer) !== (marks === 'answer')) return 0;
      return 1 / (marks === 'answer' ? holders.length : item.options.length - holders.length);
    },
  };
}

/** For each slot: the answers that it holds, and the answers that chance would put there. */
function countSlots(items: readonly Item[]): { answers: number; expected: number }[] {
  const slots: { answers: number; expected: number }[] = [];
  for (const item of items) {
    item.options.forEach((_, index) => {
      const slot = (slots[index] ??= { answers: 0, expected: 0 });
      slot.expected += guess(item);
      if (index === item.answer) slot.answers++;
    });
  }
  return slots;
}

export function slotUses(items: readonly Item[]): SlotUse[] {
  return countSlots(items).map(({ answers, expected }) => ({
    share: roundShare(answers / items.length),
    chance: roundShare(expected / items.length),
  }));
}

function bestPosition(items: readonly Item[]): Strategy {
  const gains = countSlots(items).map(({ answers, expected }) => answers - expected);
  const slot = gains.indexOf(maximum(gains));
  return {
    id: 'position',
    slot,
    credit: (item) => (slot < item.options.length ? Number(item.answer === slot) : guess(item)),
  };
}

/** The ten strategies that need no training, in the report's order. */
export function fixedStrategies(items: readonly Item[]): Strategy[] {
  return [
    byCue('longest'),
    byCue('shortest'),
    byCue('second-longest'),
    bestPosition(items),
    byCue('next-slot'),
    byCue('least-used-slot'),
    byCue('odd-punctuation'),
    byCue('question-words'),
    byCue('most-in-common'),
    byCue('avoid-absolutes', 'absolute-word', 'distractor'),
  ];
}

/** `groups` is how many sets of questions are scored side by side: the worst of many folders is a pick too. */
export function scoreStrategies(
  strategies: readonly Strategy[],
  items: readonly Item[],
  groups = 1,
): Omit<Scores, 'files'> {
  const questions = items.length;
  if (questions === 0) return { questions, chance: 0, strategies: [] };
  const chance = roundShare(sum(items, guess) / questions);
  const slots = maximum(items.map((item) => item.options.length));
  const candidates = (strategies.length - 1 + slots) * groups;
  let best: StrategyScore | undefined;
  const scores = strategies.map(({ id, slot, credit }): StrategyScore => {
    const hits = sum(items, credit);
    const asBest = interval(hits, questions, candidates);
    const score = {
      id,
      score: roundShare(hits / questions),
      interval: interval(hits, questions, slot === undefined ? 1 : slots),
      beatsChance: asBest[0] > chance,
      ...(slot !== undefined && { slot }),
    };
    if (!best || score.score > best.score) best = { ...score, interval: asBest };
    return score;
  });
  return { questions, chance, best, strategies: scores };
}
