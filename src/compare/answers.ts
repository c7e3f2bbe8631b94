// Whether a question still has the same answer, perhaps in other words.
import { sharedCount, similarity, type Terms, termsOf } from '../language/words/similarity.js';
import { contentWords, tokenize } from '../language/words/tokens.js';
import { cached } from '../util/cache.js';
import { deniesWhatPrecedes, isOpposite } from './polarity.js';
import { cutEnd, hasOtherValue, hasSwappedWords, plainText, saysTheSame, withDigits } from './wording.js';

export interface ComparedOption {
  readonly index: number;
  /** As written. */
  readonly value: string;
  /** What it says: folded, with no typed label, and with "Both A and C" spelt out. */
  readonly text: string;
  readonly isAnswer: boolean;
}

export interface ComparedQuestion {
  readonly stem: string;
  readonly options: readonly ComparedOption[];
  readonly answers: readonly ComparedOption[];
  readonly distractors: readonly ComparedOption[];
}

export type Rewording = readonly [before: ComparedOption, after: ComparedOption];

/** Why the answer is another one, or else the answers that are only in other words. */
export type AnswerVerdict = { readonly change: string } | { readonly reworded: readonly Rewording[] };

const OTHER_OPTION = 'another option is now keyed';
const OTHER_VALUE = 'the answer has another number, unit or code';
const OPPOSITE = 'the answer may now say the opposite';
/** The share of the shorter answer's terms that a rewording keeps. */
const MIN_KEPT = 1 / 3;
/** Two texts this similar are one option. */
const NEAR_COPY = 0.8;
/** Past this many reworded answers, pairing each with each would be slow. */
const MAX_REWORDED = 26;
const TWO_WORDS = /^\p{LC}+ \p{LC}+\.?$/u;

const terms = cached(({ text }: ComparedOption) => termsOf(withDigits(plainText(text))));
const without = (all: Terms, ...others: Terms[]): Terms =>
  new Set([...all].filter((term) => !others.some((other) => other.has(term))));

const mayAgree = (a: ComparedOption, b: ComparedOption): boolean =>
  !isOpposite(a.text, b.text) && !hasOtherValue(a.text, b.text) && !hasSwappedWords(a.text, b.text);

/** Whether the new answer is an old distractor in other words, or the old answer is now a distractor. */
function hasKeyMoved([old, now]: Rewording, before: ComparedQuestion, after: ComparedQuestion): boolean {
  const [shared, likeness] = [sharedCount(terms(old), terms(now)), similarity(terms(old), terms(now))];
  const wasDistractor = (distractor: ComparedOption): boolean => {
    const [count, score] = [
      sharedCount(terms(distractor), terms(now)),
      similarity(terms(distractor), terms(now)),
    ];
    const isCloser =
      (score > likeness || (score === likeness && distractor.index === now.index)) &&
      (count > shared ? score >= 0.5 : score >= NEAR_COPY);
    // A distractor that is still there, unchanged, did not become the answer.
    const isStillThere = kept.has(distractor.text) && score < NEAR_COPY;
    return isCloser && !isStillThere && mayAgree(distractor, now);
  };
  const kept = new Set(after.distractors.map(({ text }) => text));
  const known = new Set(before.distractors.map(({ text }) => text));
  // A good new distractor is often the old answer with one word changed, so it must add no word of its own.
  const isOldAnswer = (distractor: ComparedOption): boolean =>
    !known.has(distractor.text) &&
    similarity(terms(distractor), terms(old)) > Math.max(likeness, 0.5) &&
    (without(terms(distractor), terms(old)).size === 0 ||
      without(terms(old), terms(distractor)).size === 0) &&
    mayAgree(old, distractor);
  // Options that differ only in the order of their words, such as lists of steps, are told apart by that order.
  const isOrdering = before.distractors.some((distractor) => similarity(terms(distractor), terms(old)) === 1);
  const inOrder = (a: Terms, b: Terms): string => [...a].filter((term) => b.has(term)).join();
  if (isOrdering && inOrder(terms(old), terms(now)) !== inOrder(terms(now), terms(old))) return true;
  return before.distractors.some(wasDistractor) || after.distractors.some(isOldAnswer);
}

const initials = (text: string): string =>
  [...contentWords(tokenize(text))].map((word) => word.charAt(0)).join('');
const abbreviates = (short: string, long: string): boolean =>
  short.length > 1 && plainText(short) === initials(long);

/** Whether the new answer keeps enough of what set the old one apart from the question and the distractors. */
function isRelated([old, now]: Rewording, before: ComparedQuestion): boolean {
  if (abbreviates(old.text, now.text) || abbreviates(now.text, old.text)) return true;
  const [lost, gained] = [without(terms(old), terms(now)), without(terms(now), terms(old))];
  if (terms(old).size * terms(now).size === 0) return false;
  if (lost.size === 0 || gained.size === 0) return true;
  // Two words are mostly a name, and "sodium chloride" is not "potassium chloride".
  if (TWO_WORDS.test(old.text) && TWO_WORDS.test(now.text)) return false;
  const stem = termsOf(before.stem);
  const [olds, news] = [without(terms(old), stem), without(terms(now), stem)];
  if (olds.size === 0) return sharedCount(terms(old), terms(now)) >= lost.size;
  // "It is in Paris" and "It is in Rome" share only what the distractors have too.
  const own = without(olds, ...before.distractors.map(terms));
  if (own.size > 0 && sharedCount(own, news) === 0) return false;
  const shared = sharedCount(olds, news);
  return shared > 0 && shared >= MIN_KEPT * Math.min(olds.size, news.size);
}

/** A cut changes the answer only if it leaves a distractor or another value, or drops a negation at the end. */
function changeByCut(old: string, now: string, { distractors }: ComparedQuestion): string | undefined {
  if (distractors.some(({ text }) => saysTheSame(text, now))) return OTHER_OPTION;
  if (hasOtherValue(old, now)) return OTHER_VALUE;
  return deniesWhatPrecedes(cutEnd(old, now) ?? '') && isOpposite(old, now) ? OPPOSITE : undefined;
}

function changeIn(pair: Rewording, before: ComparedQuestion, after: ComparedQuestion): string | undefined {
  const [{ text: old }, { text: now }] = pair;
  // Where options differ only in capitals, quotes or small words, those are what the question asks about.
  const isLike = (text: string) => (distractor: ComparedOption) =>
    plainText(distractor.text) === plainText(text);
  if (before.distractors.some(isLike(now)) || after.distractors.some(isLike(old))) return OTHER_OPTION;
  if (saysTheSame(old, now)) return undefined;
  if (cutEnd(old, now)) return changeByCut(old, now, before);
  if (hasKeyMoved(pair, before, after)) return OTHER_OPTION;
  if (hasOtherValue(old, now)) return OTHER_VALUE;
  if (isOpposite(old, now)) return OPPOSITE;
  if (hasSwappedWords(old, now)) return 'the answer has its words in another order';
  return isRelated(pair, before) ? undefined : 'the answer was replaced';
}

/** The options whose text is not among the others. */
export function notAmong(
  options: readonly ComparedOption[],
  others: readonly ComparedOption[],
): ComparedOption[] {
  const texts = new Set(others.map(({ text }) => text));
  return options.filter(({ text }) => !texts.has(text));
}

/** Compares the answers as sets. At least one side has an answer. */
export function judgeAnswers(before: ComparedQuestion, after: ComparedQuestion): AnswerVerdict {
  if (after.answers.length === 0) return { change: 'the question no longer has a valid answer' };
  if (before.answers.length === 0) return { change: 'the question had no valid answer, and now has one' };
  const [lost, gained] = [notAmong(before.answers, after.answers), notAmong(after.answers, before.answers)];
  if (lost.length !== gained.length)
    return { change: `${lost.length > gained.length ? 'fewer' : 'more'} options are now keyed` };
  if (lost.length > MAX_REWORDED) return { change: 'the answers were replaced' };
  const reworded: Rewording[] = [];
  for (const now of gained) {
    lost.sort((a, b) => similarity(terms(a), terms(now)) - similarity(terms(b), terms(now)));
    const pair = [lost.pop() as ComparedOption, now] as const;
    const change = changeIn(pair, before, after);
    if (change) return { change };
    reworded.push(pair);
  }
  return { reworded };
}
