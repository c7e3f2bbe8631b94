import type { MeasuredQuestion } from './lessons.js';
import type { GiveAway } from './report-types.js';
import { roundShare, Tally } from './statistics.js';

/** A question where some options have a cue or phrase and some don't. */
export interface Use {
  readonly question: MeasuredQuestion;
  /** The indexes of the options that have it. */
  readonly holders: readonly number[];
}

/** Counts how often the answer is among the holders. The expected rate is a blind guess, or `chanceOf`. */
export function tallyUses<Kind extends Use>(
  uses: readonly Kind[],
  chanceOf = ({ question, holders }: Kind): number => holders.length / question.options.length,
): Tally {
  const tally = new Tally();
  for (const use of uses) tally.add(use.holders.includes(use.question.answer), chanceOf(use));
  return tally;
}

export function toGiveAway({ excess, trials, hits, expected }: Tally): GiveAway {
  return {
    marks: excess > 0 ? 'answer' : 'distractor',
    questions: trials,
    share: roundShare(hits / trials),
    chance: roundShare(expected / trials),
  };
}
