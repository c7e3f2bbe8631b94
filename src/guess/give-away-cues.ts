import { sum } from '../util/arithmetic.js';
import { buildChoices } from './choices.js';
import { type Cue, CUES } from './cues.js';
import { tallyUses, toGiveAway } from './give-away.js';
import type { DetectedPhrase } from './give-away-phrases.js';
import type { MeasuredQuestion } from './lessons.js';
import { fitLogit, probabilities } from './logit.js';
import type { GiveAwayCue } from './report-types.js';

/** Each option's chance of being the answer, by a model that knows these cues and phrases alone. */
function chancesGiven(
  questions: readonly MeasuredQuestion[],
  cues: readonly Cue[],
  phrases: readonly DetectedPhrase[],
): number[][] {
  const choices = [...buildChoices(questions, cues, phrases).values()];
  const weights = fitLogit(choices, new Float64Array(1 + cues.length + phrases.length).fill(0.1));
  return probabilities(choices, weights);
}

/**
 * The cues that mark answers or distractors more often than chance, taken one at a time. Each must add to the phrases
 * and the cues before it: the longest option also has the most commas, and that is one give-away, not two.
 */
export function findGiveAwayCues(
  questions: readonly MeasuredQuestion[],
  phrases: readonly DetectedPhrase[],
): GiveAwayCue[] {
  const candidates = CUES.map((cue) => {
    const uses = questions.flatMap((question, index) => {
      const holders = question.cues.get(cue.id);
      return holders ? [{ question, holders, index }] : [];
    });
    return { cue, uses, blind: tallyUses(uses) };
  }).filter(({ blind }) => blind.isSignificant(CUES.length));
  const chosen: typeof candidates = [];
  while (chosen.length < candidates.length) {
    const known = chosen.map(({ cue }) => cue);
    const chances = chancesGiven(questions, known, phrases);
    const [next] = candidates
      .filter(({ cue }) => !known.includes(cue))
      .map((candidate) => ({
        candidate,
        added: tallyUses(candidate.uses, ({ holders, index }) =>
          sum(holders, (at) => chances[index]?.[at] ?? 0),
        ),
      }))
      .filter(
        ({ candidate, added }) =>
          added.isSignificant(CUES.length) && added.excess * candidate.blind.excess > 0,
      )
      .sort((a, b) => b.added.evidence - a.added.evidence);
    if (!next) break;
    chosen.push(next.candidate);
  }
  return chosen.map(({ cue, blind }) => ({ id: cue.id, description: cue.description, ...toGiveAway(blind) }));
}
