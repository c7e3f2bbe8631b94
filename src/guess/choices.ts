import type { MeasuredQuestion } from './lessons.js';
import type { Choice } from './logit.js';
import { sum } from './statistics.js';

/** The question for the model, with no features yet but, if wanted, its options' lengths against each other. */
export function toChoice(question: MeasuredQuestion, withLength: boolean): Choice {
  const logLength = ({ length }: { length: number }): number => Math.log(length + 1);
  const typical = sum(question.options, logLength) / question.options.length;
  const alternatives = question.options.map((option) => ({
    features: [],
    size: withLength ? logLength(option) - typical : 0,
  }));
  return { alternatives, answer: question.answer };
}

export function addFeature(
  choice: Choice | undefined,
  feature: number,
  holders: readonly number[] | undefined,
): void {
  if (!choice || !holders) return;
  for (const holder of holders) choice.alternatives[holder]?.features.push(feature);
}
