// Finds a translated question that is about something else than its source. Scores are rough log odds.
import { mean } from '../../util/arithmetic.js';
import type { QuestionText } from '../slots/options.js';
import { textLength } from '../width.js';
import { type Anchors, anchorsOf, holds, plainText, sharedSounds } from './anchors.js';
import { conceptsIn } from './concepts.js';

/** The score from which a question is reported. */
const SURELY_OTHER = 4.5;
/** A lower score will do where another question of the source fits well, and so much better. */
const RIVAL = { leastOwn: -1, mostRival: -3, leastLead: 6 };
/** How far from its place a question is looked for. */
const SEARCH_RADIUS = 10;

const WEIGHT = {
  prior: -3,
  addedTerms: 3.4,
  lostTerms: 1.2,
  sharedTerms: -1.5,
  sharedSounds: -1.9,
  sharedConcepts: -2,
  lostConcepts: 1.9,
  lengthSpread: 19,
};
/** A free translation alone can reach this, so a wider spread says no more. */
const WIDEST_SPREAD = 0.22;

const CJK = /[\u3040-\uD7A3]/;

interface Profile {
  readonly anchors: Anchors;
  readonly concepts: ReadonlySet<number>;
  readonly isCjk: boolean;
}

const textOf = ({ stem = '', options, explanation = '' }: QuestionText): string =>
  [stem, ...options, explanation].join('\n');

/** What a translator must have copied. Single digits are left out: "two" may become "2". */
const copiedTerms = ({ exact, words, isOtherScript }: Anchors): string[] =>
  [...exact, ...(isOtherScript ? words : [])].filter((term) => /^[a-z\d]{2}/.test(term));

const missingTerms = (from: Anchors, other: Anchors): string[] =>
  copiedTerms(from).filter((term) => !holds(other, term));

/** How much the parts disagree on the ratio of the two languages' lengths. The order of the options doesn't count. */
function lengthSpread(source: QuestionText, translation: QuestionText): number {
  const lengthsOf = ({ stem = '', options, explanation = '' }: QuestionText): number[] => [
    textLength(stem),
    textLength(explanation),
    ...options.map(textLength).sort((a, b) => b - a),
  ];
  const translated = lengthsOf(translation);
  // Short texts vary most, and adding to the lengths evens that out.
  const ratios = lengthsOf(source).flatMap((length, index) =>
    length && translated[index] ? Math.log((translated[index] + 15) / (length + 15)) : [],
  );
  const usual = mean(ratios, Number);
  return Math.sqrt(mean(ratios, (ratio) => (ratio - usual) ** 2)) || 0;
}

/** Above 0 where the two are more likely different questions. */
function difference(source: QuestionText, translation: QuestionText): number {
  // An explanation that only one of them has is no evidence.
  const isExplained = source.explanation?.trim() && translation.explanation?.trim();
  const profileOf = (question: QuestionText): Profile => {
    const text = textOf(isExplained ? question : { ...question, explanation: '' });
    return {
      anchors: anchorsOf(text),
      concepts: conceptsIn(plainText(text).toLowerCase()),
      isCjk: CJK.test(text),
    };
  };
  const [first, second] = [profileOf(source), profileOf(translation)];
  // The weights are for a translation out of Latin letters. The other way round is its mirror.
  const [a, b] =
    first.anchors.isOtherScript && !second.anchors.isOtherScript ? [second, first] : [first, second];
  // A language in Latin letters has abbreviations of its own: "DNA" is "ADN" in French.
  const added = missingTerms(b.anchors, a.anchors).reduce(
    (sum, term) => sum + (b.anchors.isOtherScript || /\d|.{5}/.test(term) ? 1 : 0.4),
    0,
  );
  const sharedConcepts = [...a.concepts].filter((concept) => b.concepts.has(concept)).length;
  const sharedTerms = [...b.anchors.exact, ...b.anchors.words].filter(
    (term) => term.length > 1 && holds(a.anchors, term),
  );
  return (
    WEIGHT.prior +
    // A translator may add a term or two.
    WEIGHT.addedTerms * (added > 2 ? Math.sqrt(added - 1) : 0.4 * added) +
    WEIGHT.lostTerms * Math.sqrt(missingTerms(a.anchors, b.anchors).length) +
    WEIGHT.sharedTerms * Math.sqrt(sharedTerms.length) +
    WEIGHT.sharedSounds * Math.sqrt(sharedSounds(a.anchors, b.anchors).length) +
    WEIGHT.sharedConcepts * Math.sqrt(sharedConcepts) +
    // The dictionary is full only for English, Chinese, Japanese and Korean.
    WEIGHT.lostConcepts * Math.sqrt(b.isCjk ? a.concepts.size - sharedConcepts : 0) +
    WEIGHT.lengthSpread * Math.min(WIDEST_SPREAD, lengthSpread(source, translation))
  );
}

/** The first few terms of one question that the other lacks, as they are written. */
function termsOnlyIn(question: QuestionText, other: QuestionText): string[] {
  const text = plainText(textOf(question));
  const terms = missingTerms(anchorsOf(text), anchorsOf(textOf(other)));
  const words = new Set(text.match(/[A-Za-z\u00C0-\u024F]+|\d+(?:[.,]\d+)*/g));
  return [...words].filter((word) => terms.some(holds.bind(undefined, anchorsOf(word)))).slice(0, 3);
}

export interface Mismatch {
  /** Some terms that only the translation has, and some that only the source has. */
  readonly added: readonly string[];
  readonly lost: readonly string[];
  /** The index of the source's question that it does translate, if that is clear. */
  readonly match?: number;
}

/** The evidence that `translation` is not the question at `index` of the source, where there is enough. */
export function findMismatch(
  sources: readonly QuestionText[],
  index: number,
  translation: QuestionText,
): Mismatch | undefined {
  const source = sources[index];
  if (!source?.stem || !translation.stem || source.options.length * translation.options.length === 0)
    return undefined;
  const score = difference(source, translation);
  if (score < RIVAL.leastOwn) return undefined;
  const start = Math.max(0, index - SEARCH_RADIUS);
  const [best] = sources
    .slice(start, index + SEARCH_RADIUS + 1)
    .map((other, at) => ({ match: start + at, score: difference(other, translation) }))
    .sort((a, b) => a.score - b.score);
  const match =
    best && best.score < Math.min(RIVAL.mostRival, score - RIVAL.leastLead) ? best.match : undefined;
  if (score < SURELY_OTHER && match === undefined) return undefined;
  return {
    added: termsOnlyIn(translation, source),
    lost: termsOnlyIn(source, translation),
    match,
  };
}
