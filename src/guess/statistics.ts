import type { Interval } from './report-types.js';

const ALPHA = 0.05;
const Z_95 = 1.959964;

export function roundShare(share: number): number {
  return Math.round(share * 1e4) / 1e4;
}

/** The normal deviate with this upper tail, to within 0.0005 (Abramowitz and Stegun 26.2.23). */
function normalDeviate(tail: number): number {
  const t = Math.sqrt(-2 * Math.log(tail));
  return (
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
  );
}

function wilsonLow(hits: number, trials: number, z: number): number {
  if (hits <= 0) return 0;
  const spread = z * Math.sqrt((hits * (trials - hits)) / trials + (z * z) / 4);
  return (hits + (z * z) / 2 - spread) / (trials + z * z);
}

/**
 * Wilson's 95% interval for a share. For the best of several `candidates` it is widened by Bonferroni's
 * rule, and by half a hit, without which it is too narrow that far out in the tail of a small sample.
 */
export function interval(hits: number, trials: number, candidates = 1): Interval {
  const [z, slack] = candidates > 1 ? [normalDeviate(ALPHA / 2 / candidates), 0.5] : [Z_95, 0];
  return [
    roundShare(wilsonLow(hits - slack, trials, z)),
    roundShare(1 - wilsonLow(trials - hits - slack, trials, z)),
  ];
}

/** Counts independent events, each with a chance of its own, to say how far luck explains them. */
export class Tally {
  trials = 0;
  hits = 0;
  expected = 0;
  private variance = 0;

  add(hit: boolean, chance: number): void {
    this.trials++;
    if (hit) this.hits++;
    this.expected += chance;
    this.variance += chance * (1 - chance);
  }

  get excess(): number {
    return this.hits - this.expected;
  }

  /**
   * Minus the log of a bound on the chance of so large an excess or shortfall. Hoeffding's and Bennett's
   * bounds hold for any count, where the normal curve would find meaning in a word seen three times.
   */
  get evidence(): number {
    const { trials, hits, expected } = this;
    const divergence = (seen: number, due: number): number =>
      seen > 0 ? seen * Math.log(seen / Math.max(due, 1e-9)) : 0;
    const hoeffding = divergence(hits, expected) + divergence(trials - hits, trials - expected);
    const gap = Math.abs(this.excess);
    const bennett = divergence(this.variance + gap, this.variance) - gap;
    return Math.max(hoeffding, bennett);
  }

  /** A two-sided test, corrected for the number of `candidates` that were tried. */
  isSignificant(candidates: number): boolean {
    return this.evidence > Math.log((2 * candidates) / ALPHA);
  }
}
