import type { AnswerableQuestion } from '../model/quiz.js';
import { maximum } from '../util/arithmetic.js';
import { lazy } from '../util/cache.js';
import { countEach, tailOfGroups } from './chance.js';
import { type Cue, cueNamed, MIDDLE_RANK_CUES } from './cues.js';
import { beyondLuck, type Guess, hasPick, type Outcome } from './luck.js';
import type { GiveAway } from './report-types.js';
import { fixedStrategies } from './strategies.js';
import { viewsOf } from './view.js';

export interface CueStrategy {
  readonly id: string;
  readonly cue: Cue;
  readonly marks: GiveAway['marks'];
}

/** The report's strategies that read the options. */
const reportStrategies = lazy(() =>
  fixedStrategies([]).flatMap(({ id, follows }): CueStrategy[] => {
    const cue = follows && cueNamed(follows.cue);
    return cue && cue.kind !== 'position' ? [{ id, cue, marks: follows.marks }] : [];
  }),
);

/** With one strategy for each rank by length. The last rank is `shortest`. */
export function strategiesFor(mostOptions: number): CueStrategy[] {
  const ranks = MIDDLE_RANK_CUES.slice(0, Math.max(0, mostOptions - 3));
  return reportStrategies()
    .filter(({ id }) => id !== 'second-longest' || mostOptions > 2)
    .concat(ranks.map((cue) => ({ id: cue.id, cue, marks: 'answer' })));
}

/**
 * The strategies of length and wording that win these questions, where luck lets any of them do so less often
 * than `alpha`. An outcome's `hits` are indexes into `questions`.
 */
export function winningCues(
  questions: readonly AnswerableQuestion[],
  alpha: number,
): (CueStrategy & Outcome)[] {
  const optionCounts = questions.map(({ options }) => options.value.length);
  const strategies = strategiesFor(maximum(optionCounts));
  const limit = alpha / strategies.length;
  const groups = [...countEach(optionCounts)];
  const verdicts: boolean[] = [];
  const canStillWin = (misses: number): boolean =>
    (verdicts[misses] ??= tailOfGroups(questions.length - misses, groups) < limit);
  if (!canStillWin(0)) return [];

  const views = viewsOf(questions);
  return strategies.flatMap((strategy) => {
    const guesses: Guess[] = [];
    let misses = 0;
    for (const view of views) {
      const found = view.has(strategy.cue);
      const picks = strategy.marks === 'answer' ? found : found.map((has) => !has);
      const answer = questions[guesses.length]?.answer.index ?? 0;
      guesses.push({ picks, answer });
      // Most strategies stop here after a question or two, which keeps a run fast. A long quiz is asked less often.
      const isMiss = hasPick(picks) && !picks[answer];
      if (isMiss && Number.isInteger(Math.log2(++misses)) && !canStillWin(misses)) return [];
    }
    const outcome = beyondLuck(guesses, limit);
    return outcome ? { ...strategy, ...outcome } : [];
  });
}
