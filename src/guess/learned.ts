import { addFeature, toChoice } from './choices.js';
import { CUES } from './cues.js';
import { type Item, type Lesson, withoutCopies } from './lessons.js';
import { type Choice, fitLogit, probabilities } from './logit.js';
import { maximum } from './statistics.js';
import type { Strategy } from './strategies.js';
import type { Term } from './terms.js';

const MIN_QUESTIONS = 50;
const FOLDS = 5;
// Terms are many and mostly noise, so they are held closer to 0 than cues.
const CUE_PENALTY = 1;
const TERM_PENALTY = 3;
const TIE = 1e-9;

/** Why a figure from so little would mean nothing, if that is so. */
export function reasonToSkip(files: number, distinctQuestions: number): string | undefined {
  if (distinctQuestions < MIN_QUESTIONS) {
    return `too few questions: it needs ${MIN_QUESTIONS} different ones and has ${distinctQuestions}`;
  }
  return files < 2 ? 'too few files: it needs one to learn from and another to be scored on' : undefined;
}

function buildChoices(items: readonly Item[], terms: readonly Term[]): Map<Item, Choice> {
  const choices = new Map(items.map((item) => [item, toChoice(item, true)]));
  for (const [item, choice] of choices) {
    CUES.forEach(({ id }, index) => addFeature(choice, 1 + index, item.cues.get(id)));
  }
  terms.forEach(({ uses }, index) => {
    for (const { item, holders } of uses) addFeature(choices.get(item), 1 + CUES.length + index, holders);
  });
  return choices;
}

function creditFor({ answer }: Item, chances: readonly number[] = []): number {
  const top = maximum(chances) - TIE;
  return (chances[answer] ?? 0) < top ? 0 : 1 / chances.filter((chance) => chance >= top).length;
}

/** Scores each file with a model that has seen neither the file nor a copy of any question in it. */
export function learnedStrategy(lessons: readonly Lesson[], terms: readonly Term[]): Strategy {
  const items = lessons.flatMap((lesson) => lesson.items);
  const choices = buildChoices(items, terms);
  const choicesOf = (some: readonly Item[]): Choice[] => some.flatMap((item) => choices.get(item) ?? []);
  const penalties = new Float64Array(1 + CUES.length + terms.length)
    .fill(TERM_PENALTY)
    .fill(CUE_PENALTY, 0, 1 + CUES.length);
  const credits = new Map<Item, number>();
  for (let fold = 0; fold < Math.min(FOLDS, lessons.length); fold++) {
    const heldOut = lessons.flatMap((lesson, index) => (index % FOLDS === fold ? lesson.items : []));
    // Every question is a copy of itself, so this drops the held-out files too.
    const weights = fitLogit(choicesOf(withoutCopies(items, heldOut)), penalties);
    const chances = probabilities(choicesOf(heldOut), weights);
    heldOut.forEach((item, index) => credits.set(item, creditFor(item, chances[index])));
  }
  return { id: 'learned', credit: (item) => credits.get(item) ?? 0 };
}
