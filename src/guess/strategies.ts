import { maximum, sum } from '../util/arithmetic.js';
import type { MeasuredQuestion } from './lessons.js';
import type { GiveAway, Scores, SlotUse, StrategyId, StrategyScore } from './report-types.js';
import { interval, roundShare } from './statistics.js';

export interface Strategy {
  readonly id: StrategyId;
  /** The cue that it uses, and whether it reads the cue as a sign of the answer or of a distractor. */
  readonly follows?: { readonly cue: string; readonly marks: GiveAway['marks'] };
  readonly slot?: number;
  /** Its chance of answering the question right. Where it has no pick, it guesses. */
  credit(question: MeasuredQuestion): number;
}

const guess = (question: MeasuredQuestion): number => 1 / question.options.length;

function byCue(id: StrategyId, cue: string = id, marks: GiveAway['marks'] = 'answer'): Strategy {
  return {
    id,
    follows: { cue, marks },
    credit(question) {
      const holders = question.cues.get(cue);
      if (!holders) return guess(question);
      if (holders.includes(question.answer) !== (marks === 'answer')) return 0;
      return 1 / (marks === 'answer' ? holders.length : question.options.length - holders.length);
    },
  };
}

/** For each slot: the answers that it holds, and the answers that chance would put there. */
function countSlots(questions: readonly MeasuredQuestion[]): { answers: number; expected: number }[] {
  const slots: { answers: number; expected: number }[] = [];
  for (const question of questions) {
    if (question.isShuffled) continue;
    question.options.forEach((_, index) => {
      const slot = (slots[index] ??= { answers: 0, expected: 0 });
      slot.expected += guess(question);
      if (index === question.answer) slot.answers++;
    });
  }
  return slots;
}

export function slotUses(questions: readonly MeasuredQuestion[]): SlotUse[] {
  const count = questions.filter(({ isShuffled }) => !isShuffled).length;
  return countSlots(questions).map(({ answers, expected }) => ({
    share: roundShare(answers / count),
    chance: roundShare(expected / count),
  }));
}

function bestPosition(questions: readonly MeasuredQuestion[]): Strategy {
  const gains = countSlots(questions).map(({ answers, expected }) => answers - expected);
  const slot = gains.indexOf(maximum(gains));
  return {
    id: 'position',
    slot,
    credit: (question) =>
      slot < question.options.length && !question.isShuffled
        ? Number(question.answer === slot)
        : guess(question),
  };
}

/** The ten strategies that need no training, in the report's order. Three need slots that a learner sees. */
export function fixedStrategies(questions: readonly MeasuredQuestion[]): Strategy[] {
  const hasSlots = questions.some(({ isShuffled }) => !isShuffled);
  return [
    byCue('longest'),
    byCue('shortest'),
    byCue('second-longest'),
    ...(hasSlots ? [bestPosition(questions), byCue('next-slot'), byCue('least-used-slot')] : []),
    byCue('odd-punctuation'),
    byCue('question-words'),
    byCue('most-in-common'),
    byCue('avoid-absolutes', 'absolute-word', 'distractor'),
  ];
}

/** `groups` is the number of folders that are compared. With more of them, one is likelier to look bad by chance. */
export function scoreStrategies(
  strategies: readonly Strategy[],
  questions: readonly MeasuredQuestion[],
  groups = 1,
): Omit<Scores, 'files'> {
  const count = questions.length;
  if (count === 0) return { questions: count, chance: 0, strategies: [] };
  const chance = roundShare(sum(questions, guess) / count);
  const slots = maximum(questions.map((question) => question.options.length));
  const candidates = (strategies.length - 1 + slots) * groups;
  let best: StrategyScore | undefined;
  const scores = strategies.map(({ id, slot, credit }): StrategyScore => {
    const hits = sum(questions, credit);
    const asBest = interval(hits, count, candidates);
    const score = {
      id,
      score: roundShare(hits / count),
      interval: interval(hits, count, slot === undefined ? 1 : slots),
      beatsChance: asBest[0] > chance,
      ...(slot !== undefined && { slot }),
    };
    if (!best || score.score > best.score) best = { ...score, interval: asBest };
    return score;
  });
  return { questions: count, chance, best, strategies: scores };
}
