import { minimize } from './minimize.js';
import { maximum } from './statistics.js';

export interface Alternative {
  /** The numbers of the features that it has, from 1. */
  readonly features: readonly number[];
  /** The one feature that is a matter of degree. Its weight is number 0. */
  readonly size: number;
}

/** A question as the model sees it. */
export interface Choice {
  readonly alternatives: readonly Alternative[];
  readonly answer: number;
}

/** The conditional logit's chance that each alternative is the answer. */
export function probabilities(alternatives: readonly Alternative[], weights: Float64Array): number[] {
  const values: number[] = [];
  for (const { features, size } of alternatives) {
    let utility = size * (weights[0] ?? 0);
    for (const feature of features) utility += weights[feature] ?? 0;
    values.push(utility);
  }
  const top = maximum(values);
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] = Math.exp((values[i] ?? 0) - top);
  for (let i = 0; i < values.length; i++) values[i] = (values[i] ?? 0) / total;
  return values;
}

function addTo(
  totals: Float64Array,
  { features, size }: Alternative,
  amount: number,
  sizeFactor = size,
): void {
  totals[0] = (totals[0] ?? 0) + amount * sizeFactor;
  for (const feature of features) totals[feature] = (totals[feature] ?? 0) + amount;
}

/** The weights of highest likelihood, each held towards 0 by its own quadratic penalty. */
export function fitLogit(choices: readonly Choice[], penalties: Float64Array): Float64Array {
  const curvatures = penalties.slice();
  for (const { alternatives } of choices) {
    for (const alternative of alternatives) {
      addTo(curvatures, alternative, 1 / alternatives.length, alternative.size ** 2);
    }
  }
  const loss = (weights: Float64Array, gradient: Float64Array): number => {
    let total = 0;
    for (let i = 0; i < weights.length; i++) {
      const weight = weights[i] ?? 0;
      total += ((gradient[i] = weight * (penalties[i] ?? 0)) * weight) / 2;
    }
    for (const { alternatives, answer } of choices) {
      const chances = probabilities(alternatives, weights);
      total -= Math.log(chances[answer] ?? 1);
      let index = 0;
      for (const alternative of alternatives) {
        addTo(gradient, alternative, (chances[index] ?? 0) - (index++ === answer ? 1 : 0));
      }
    }
    return total;
  };
  return minimize(
    loss,
    curvatures.map((curvature) => 1 / curvature),
  );
}
