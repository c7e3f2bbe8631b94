import type { Item } from './lessons.js';
import type { Choice } from './logit.js';
import { sum } from './statistics.js';

/** The question for the model, with no features yet but, if wanted, its options' lengths against each other. */
export function toChoice(item: Item, withLength: boolean): Choice {
  const logLength = ({ length }: { length: number }): number => Math.log(length + 1);
  const typical = sum(item.options, logLength) / item.options.length;
  const alternatives = item.options.map((option) => ({
    features: [],
    size: withLength ? logLength(option) - typical : 0,
  }));
  return { alternatives, answer: item.answer };
}

export function addFeature(
  choice: Choice | undefined,
  feature: number,
  holders: readonly number[] | undefined,
): void {
  if (!choice || !holders) return;
  for (const holder of holders) choice.alternatives[holder]?.features.push(feature);
}
