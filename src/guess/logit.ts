import { sum } from '../util/arithmetic.js';
import { minimize } from './minimize.js';

export interface Alternative {
  /** The numbers of the features that it has, from 1. */
  readonly features: number[];
  /** The only feature that is a number and not yes or no. Its weight has index 0. */
  readonly size: number;
}

/** A question as the model sees it. */
export interface Choice {
  readonly alternatives: readonly Alternative[];
  readonly answer: number;
}

/** Every alternative as a row of one sparse matrix. Training reads it many times over, so it is kept flat. */
class Rows {
  readonly count: number;
  private readonly sizes: Float64Array;
  private readonly features: Int32Array;
  /** Where each row's features end, and where each choice's rows end. */
  private readonly featureEnds: Int32Array;
  private readonly rowEnds: Int32Array;

  constructor(choices: readonly Choice[]) {
    this.count = sum(choices, ({ alternatives }) => alternatives.length);
    this.sizes = new Float64Array(this.count);
    this.features = new Int32Array(
      sum(choices, ({ alternatives }) => sum(alternatives, ({ features }) => features.length)),
    );
    this.featureEnds = new Int32Array(this.count);
    this.rowEnds = new Int32Array(choices.length);
    let row = 0;
    let at = 0;
    choices.forEach(({ alternatives }, index) => {
      for (const { features, size } of alternatives) {
        for (const feature of features) this.features[at++] = feature;
        this.sizes[row] = size;
        this.featureEnds[row++] = at;
      }
      this.rowEnds[index] = row;
    });
  }

  /** Writes each row's chance of being the answer to its choice. */
  predict(weights: Float64Array, chances: Float64Array): Float64Array {
    const { sizes, features, featureEnds } = this;
    let start = 0;
    let at = 0;
    for (const end of this.rowEnds) {
      let top = -Infinity;
      for (let row = start; row < end; row++) {
        let utility = (sizes[row] ?? 0) * (weights[0] ?? 0);
        for (const stop = featureEnds[row] ?? 0; at < stop; at++) utility += weights[features[at] ?? 0] ?? 0;
        chances[row] = utility;
        top = Math.max(top, utility);
      }
      let total = 0;
      for (let row = start; row < end; row++) total += chances[row] = Math.exp((chances[row] ?? 0) - top);
      for (let row = start; row < end; row++) chances[row] = (chances[row] ?? 0) / total;
      start = end;
    }
    return chances;
  }

  /** Adds each row, or its square, to `totals`, times the row's amount. */
  addTo(totals: Float64Array, amounts: Float64Array, squared = false): void {
    const { sizes, features, featureEnds } = this;
    let at = 0;
    for (let row = 0; row < this.count; row++) {
      const amount = amounts[row] ?? 0;
      const size = sizes[row] ?? 0;
      totals[0] = (totals[0] ?? 0) + amount * (squared ? size * size : size);
      for (const stop = featureEnds[row] ?? 0; at < stop; at++) {
        const feature = features[at] ?? 0;
        totals[feature] = (totals[feature] ?? 0) + amount;
      }
    }
  }
}

/** For each choice, the conditional logit's chance that each alternative is the answer. */
export function probabilities(choices: readonly Choice[], weights: Float64Array): number[][] {
  const rows = new Rows(choices);
  const chances = rows.predict(weights, new Float64Array(rows.count));
  let row = 0;
  return choices.map(({ alternatives }) => alternatives.map(() => chances[row++] ?? 0));
}

/** The weights of highest likelihood, with a separate L2 penalty for each. */
export function fitLogit(choices: readonly Choice[], penalties: Float64Array): Float64Array {
  const rows = new Rows(choices);
  let end = 0;
  const answerRows = choices.map(
    ({ alternatives, answer }) => (end += alternatives.length) - alternatives.length + answer,
  );
  const errors = new Float64Array(rows.count);
  const loss = (weights: Float64Array, gradient: Float64Array): number => {
    let total = 0;
    for (let i = 0; i < weights.length; i++) {
      const weight = weights[i] ?? 0;
      total += ((gradient[i] = weight * (penalties[i] ?? 0)) * weight) / 2;
    }
    rows.predict(weights, errors);
    for (const row of answerRows) {
      const chance = errors[row] ?? 1;
      total -= Math.log(chance);
      errors[row] = chance - 1;
    }
    rows.addTo(gradient, errors);
    return total;
  };
  const curvatures = penalties.slice();
  rows.addTo(curvatures, rows.predict(new Float64Array(penalties.length), errors), true);
  return minimize(
    loss,
    curvatures.map((curvature) => 1 / curvature),
  );
}
