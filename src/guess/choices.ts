import { mean } from '../util/arithmetic.js';
import type { Cue } from './cues.js';
import type { Use } from './give-away.js';
import type { MeasuredQuestion } from './lessons.js';
import type { Choice } from './logit.js';

const logLength = ({ length }: { length: number }): number => Math.log(length + 1);

/** The questions as the model sees them. Feature 0 is relative length, then come the cues, then the phrases. */
export function buildChoices(
  questions: readonly MeasuredQuestion[],
  cues: readonly Cue[],
  phrases: readonly { readonly uses: readonly Use[] }[],
): Map<MeasuredQuestion, Choice> {
  const withLength = cues.some((cue) => cue.kind === 'length');
  const choices = new Map<MeasuredQuestion, Choice>();
  const addFeature = (feature: number, question: MeasuredQuestion, holders: readonly number[] = []): void => {
    for (const holder of holders) choices.get(question)?.alternatives[holder]?.features.push(feature);
  };
  for (const question of questions) {
    const meanLength = mean(question.options, logLength);
    const sizes = question.options.map((option) => (withLength ? logLength(option) - meanLength : 0));
    const alternatives = sizes.map((size) => ({ features: [], size }));
    choices.set(question, { alternatives, answer: question.answer });
    cues.forEach(({ id }, index) => addFeature(1 + index, question, question.cues.get(id)));
  }
  phrases.forEach(({ uses }, index) => {
    for (const { question, holders } of uses) addFeature(1 + cues.length + index, question, holders);
  });
  return choices;
}
