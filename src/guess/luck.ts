import { sum } from '../util/arithmetic.js';
import { countEach, tailOfGroups } from './chance.js';

/** A strategy's try at one question. */
export interface Guess {
  /** For each option, whether the strategy would pick it. */
  readonly picks: readonly boolean[];
  readonly answer: number;
}

/** How a strategy did in one quiz, over the questions where it rules some option out. */
export interface Outcome {
  /** The indexes of the guesses that had the answer among their picks. */
  readonly hits: readonly number[];
  readonly tries: number;
  /** The hits that luck gives on average. */
  readonly byLuck: number;
  /** The exact chance of so many hits by luck. */
  readonly chance: number;
}

export const hasPick = (picks: readonly boolean[]): boolean => picks.includes(true) && picks.includes(false);

/** The outcome, if luck gives one as good less often than `limit`. A hit with several picks counts for less. */
export function beyondLuck(guesses: readonly Guess[], limit: number): Outcome | undefined {
  const hits: number[] = [];
  const odds: number[] = [];
  let chanceOfTheseHits = 1;
  guesses.forEach(({ picks, answer }, index) => {
    if (!hasPick(picks)) return;
    const oneIn = picks.length / sum(picks, Number);
    odds.push(oneIn);
    if (!picks[answer]) return;
    hits.push(index);
    chanceOfTheseHits /= oneIn;
  });
  // The exact tail is at least this, and it is slower to work out.
  if (chanceOfTheseHits >= limit) return undefined;
  const chance = tailOfGroups(hits.length, [...countEach(odds)]);
  if (chance >= limit) return undefined;
  return { hits, tries: odds.length, byLuck: sum(odds, (oneIn) => 1 / oneIn), chance };
}
