import { sum } from '../util/arithmetic.js';

/** The chances of `fewest`, `fewest + 1`, … hits. Very unlikely counts at both ends are left out. */
interface Distribution {
  readonly fewest: number;
  readonly chances: readonly number[];
}

// Dropping the far tails is what keeps the cost linear.
const NEGLIGIBLE = 1e-30;

function trimmed(fewest: number, chances: readonly number[]): Distribution {
  const matters = (chance: number): boolean => chance > NEGLIGIBLE;
  const start = chances.findIndex(matters);
  return { fewest: fewest + start, chances: chances.slice(start, chances.findLastIndex(matters) + 1) };
}

/** Works outwards from the likeliest count, since the chance of no hit underflows in a long quiz. */
function binomial(tries: number, chance: number): Distribution {
  const likeliest = Math.min(tries, Math.floor((tries + 1) * chance));
  const odds = chance / (1 - chance);
  const weights = [1];
  for (let hits = likeliest, weight = 1; hits > 0 && weight > NEGLIGIBLE; hits--) {
    weights.push((weight *= hits / (tries - hits + 1) / odds));
  }
  const fewest = likeliest - weights.length + 1;
  weights.reverse();
  for (let hits = likeliest, weight = 1; hits < tries && weight > NEGLIGIBLE; hits++) {
    weights.push((weight *= ((tries - hits) / (hits + 1)) * odds));
  }
  const total = sum(weights, Number);
  return { fewest, chances: weights.map((weight) => weight / total) };
}

function sumOf(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  a.chances.forEach((first, i) => {
    b.chances.forEach((second, j) => (chances[i + j] = (chances[i + j] ?? 0) + first * second));
  });
  return trimmed(a.fewest + b.fewest, chances);
}

/** How often each value occurs. */
export function countEach(values: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** `chanceOfAtLeast`, for questions that are already counted by their number of options. */
export function tailOfGroups(hits: number, groups: readonly (readonly [number, number])[]): number {
  if (hits <= 0) return 1;
  if (groups.length === 0) return 0;
  const { fewest, chances } = groups.map(([options, tries]) => binomial(tries, 1 / options)).reduce(sumOf);
  const tail = chances.slice(Math.max(0, hits - fewest)).reduceRight((sum, chance) => sum + chance, 0);
  return Math.min(1, tail);
}

/**
 * The chance that blind guessing gets `hits` or more questions right, given each question's number of options.
 * It is the exact tail, with no normal approximation; below about 1e-25 it may come out as 0.
 */
export function chanceOfAtLeast(hits: number, optionCounts: readonly number[]): number {
  return tailOfGroups(hits, [...countEach(optionCounts)]);
}
