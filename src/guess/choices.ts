import type { Item } from './lessons.js';
import type { Choice } from './logit.js';
import { sum } from './statistics.js';

/** A feature's number, and the options that have it. */
export type Feature = readonly [number: number, holders: readonly number[] | undefined];

/** The question for the model: its options' features and, if wanted, their lengths against each other. */
export function toChoice(item: Item, features: Iterable<Feature>, withLength: boolean): Choice {
  const logLength = ({ length }: { length: number }): number => Math.log(length + 1);
  const typical = sum(item.options, logLength) / item.options.length;
  const alternatives = item.options.map((option) => ({
    features: [] as number[],
    size: withLength ? logLength(option) - typical : 0,
  }));
  for (const [number, holders = []] of features) {
    for (const holder of holders) alternatives[holder]?.features.push(number);
  }
  return { alternatives, answer: item.answer };
}
