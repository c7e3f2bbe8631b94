// Finds which translated option stands for which option of the source. Scores are rough log odds, so they add up.
import { mean, sum } from '../../util/arithmetic.js';
import { foldText } from '../fold.js';
import type { QuestionText } from '../slots/options.js';
import { textLength } from '../width.js';
import { contentWords, tokenize } from '../words/tokens.js';
import { conceptsIn, verdictOf } from './concepts.js';
import { type Anchors, anchorsOf, holds, plainText, sharedSounds } from './anchors.js';

/** The search doubles in cost with each option. */
const MAX_OPTIONS = 10;

/** How much better than the present order another must fit. Distractors alone matter less, so they need more. */
const MIN_GAIN = { answer: 2.5, distractors: 4.5 };
/** How much better than every other order it must fit, to be the one. */
const MIN_LEAD = 2;

const WEIGHT = {
  /** Most options are in their place, even where some are not. */
  inPlace: 0.5,
  bothKeyed: 1.5,
  same: 3,
  exact: 3,
  keptWord: 3,
  relatedWord: 2,
  sound: 1.5,
  concept: 2,
  mark: 1,
  echo: 11,
  length: 5,
};

/** Short texts vary most: "Butterfly" is "Papillon", but "Bat" is "Chauve-souris". */
const varianceOfRatio = (length: number): number => 0.008 + 0.7 / length + 15 / length ** 2;

interface Profile {
  readonly text: string;
  readonly anchors: Anchors;
  readonly length: number;
  readonly concepts: ReadonlySet<number>;
  readonly verdict: number;
  /** Which of `MARKS` the text has. */
  readonly marks: readonly boolean[];
  /** The share of its words that the explanation repeats. It is much the same in every language. */
  readonly echo: number;
}

/** The punctuation that a translation tends to keep: brackets, clauses, lists and quotations. */
const MARKS = [/\(/, /[:;]/, /[,、،][^,、،]*[,、،]/, /['"`“‘«「](?!s |t )/];

function profilesOf({ stem = '', options, explanation = '' }: QuestionText): Profile[] {
  // Endings differ between the forms of a word, so only its start is compared.
  const rootsOf = (text: string): string[] =>
    [...contentWords(tokenize(text))].map((word) => word.slice(0, word >= '\uAC00' ? 2 : 5));
  const [asked, explained] = [new Set(rootsOf(stem)), new Set(rootsOf(explanation))];
  return options.map((option) => {
    const plain = plainText(option).toLowerCase();
    const roots = rootsOf(option).filter((root) => !asked.has(root));
    return {
      text: foldText(option),
      anchors: anchorsOf(option),
      length: Math.max(1, textLength(option)),
      concepts: conceptsIn(plain),
      verdict: verdictOf(plain),
      marks: MARKS.map((mark) => mark.test(plain)),
      echo: roots.filter((root) => explained.has(root)).length / (roots.length + 1),
    };
  });
}

/** For each option of the source, how well each translated option fits it. */
function fitsOf(sources: readonly Profile[], translated: readonly Profile[]): number[][] {
  const meanLog = (all: readonly Profile[]): number => mean(all, ({ length }) => Math.log(length));
  const usualRatio = meanLog(translated) - meanLog(sources);
  const isOtherScript = [...sources, ...translated].some(({ anchors }) => anchors.isOtherScript);

  const fit = (a: Profile, b: Profile): number => {
    const shared = (anchors: ReadonlySet<string>): number =>
      [...anchors].filter((anchor) => holds(b.anchors, anchor)).length;
    const anchors =
      WEIGHT.exact * shared(a.anchors.exact) +
      (isOtherScript ? WEIGHT.keptWord : WEIGHT.relatedWord) * shared(a.anchors.words) +
      WEIGHT.sound * sum(sharedSounds(a.anchors, b.anchors), ({ length }) => (length > 3 ? 2 : 1));
    const offRatio = Math.log(b.length / a.length) - usualRatio;
    return (
      anchors +
      (a.text === b.text || (a.verdict >= 0 && a.verdict === b.verdict) ? WEIGHT.same : 0) +
      WEIGHT.concept * [...a.concepts].filter((concept) => b.concepts.has(concept)).length -
      WEIGHT.mark * a.marks.filter((has, index) => has !== b.marks[index]).length -
      WEIGHT.echo * (a.echo - b.echo) ** 2 -
      WEIGHT.length * Math.log(1 + offRatio ** 2 / (2 * WEIGHT.length * varianceOfRatio(a.length)))
    );
  };
  return sources.map((a) => translated.map((b) => fit(a, b)));
}

interface Candidate {
  readonly order: readonly number[];
  readonly score: number;
}

/** The two orders with the highest sums. It keeps the best two for each set of translated options that is used. */
function bestOrders(fits: readonly (readonly number[])[]): Candidate[] {
  const best: Candidate[][] = [[{ order: [], score: 0 }]];
  for (let used = 1; used < 1 << fits.length; used++) {
    const all = fits.flatMap((_, last) =>
      used & (1 << last)
        ? (best[used ^ (1 << last)] ?? []).map(({ order, score }) => ({
            order: [...order, last],
            score: score + (fits[order.length]?.[last] ?? 0),
          }))
        : [],
    );
    best.push(all.sort((a, b) => b.score - a.score).slice(0, 2));
  }
  return best.at(-1) ?? [];
}

export interface Misorder {
  /** For each option of the source, the index of its translation. */
  readonly order: readonly number[];
  /** False where a second order fits nearly as well. */
  readonly isClear: boolean;
}

/**
 * The order that the translated options should have, where the evidence is against the present one. `keys` are the
 * indexes of the two answers: where they differ, that is a sign that the answer has moved.
 */
export function findMisorder(
  source: QuestionText,
  translation: QuestionText,
  keys?: readonly [number, number],
): Misorder | undefined {
  const count = source.options.length;
  if (count < 2 || count > MAX_OPTIONS || count !== translation.options.length) return undefined;
  const fits = fitsOf(profilesOf(source), profilesOf(translation)).map((row, from) =>
    row.map(
      (fit, to) =>
        fit + (from === to ? WEIGHT.inPlace : from === keys?.[0] && to === keys[1] ? WEIGHT.bothKeyed : 0),
    ),
  );
  const present = sum(fits, (row, index) => row[index] ?? 0);
  if (sum(fits, (row) => Math.max(...row)) - present < MIN_GAIN.answer) return undefined;
  const [best, next] = bestOrders(fits) as [Candidate, Candidate];
  const movesAnswer = keys !== undefined && (keys[0] !== keys[1] || best.order[keys[0]] !== keys[0]);
  if (best.score - present < (movesAnswer ? MIN_GAIN.answer : MIN_GAIN.distractors)) return undefined;
  return { order: best.order, isClear: best.score - next.score >= MIN_LEAD };
}
