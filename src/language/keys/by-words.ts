// Weighs how much of each option an explanation repeats. The weights were chosen on real quizzes: docs/accuracy.md.
import { lazy } from '../../util/cache.js';
import { phrases } from '../words/phrases.js';
import { concedes, mayRefute } from './polarity.js';
import { comparable, quotations } from './quoting.js';
import { isCharacterPair, keyTerms } from './terms.js';

const WEIGHTS = {
  /** A term that the stem has too. */
  inStem: 0.25,
  /** A word of Chinese, Japanese or Korean gives about two pairs of characters. */
  characterPair: 0.5,
  afterFirstSentence: 0.75,
  /** A term that stands only in clauses that deny or contrast. */
  refuted: 0.25,
  /** For an option that is quoted whole. A rival is quoted in the first sentence or a conclusion, or in passing. */
  quotedKey: 0.5,
  quotedRival: 1,
  quotedInPassing: 0.25,
  /** For a key that the stem quotes: the explanation has no need to repeat it. */
  keyInStem: 1,
  /** How much the key's support, and the next rival's, count against the best rival. */
  key: 1.5,
  nextRival: 0.5,
};
const LEAD_NEEDED = 0.9;
const NEARLY = 0.8;

const SENTENCE_END = /(?<=[.!?])\s+(?=[^a-z\s])|[。！？\n]/;
const CLAUSE_END = /[.!?;,:]\s|[。！？，；\n]| (?=(?:not|rather than|instead of|unlike) )/;
const CONCLUDES = phrases([
  '^(?:so|thus|therefore|hence|por (?:lo )?tanto|portanto|donc|daher|deshalb|поэтому)>|^(?:因此|所以|したがって|よって|따라서|그러므로)',
]);
const BARE_NUMBER = /^-?[\d.,]+$/;
/** "20 mg", "20通り" */
const QUANTITY = /^-?[\d.,]+ ?[\p{L}%°]{1,3}$/u;
const NEXT_STEP = phrases(['<(?:then|twice|halved?|doubled?|divided?|luego|después)>']);

export interface WordEvidence {
  readonly slot: number;
  readonly isQuoted: boolean;
  /** The option's words that the explanation has. */
  readonly words: readonly string[];
}

/** Joins overlapping pairs of characters back into the phrase that they came from. */
function joinPairs(words: readonly string[], option: string): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1) ?? '';
    const longer = last + word.slice(1);
    if (isCharacterPair(word) && last.endsWith(word.charAt(0)) && option.includes(longer))
      joined.splice(-1, 1, longer);
    else joined.push(word.replace('ː', '.'));
  }
  return joined;
}

const hasNextStep = (text: string): boolean =>
  NEXT_STEP.test(text) || [...keyTerms(text).keys()].some((term) => /^\d/.test(term));

/** A quick test that settles most questions: the explanation has two long words that only the key has. */
function echoesKey(text: string, stem: string, options: readonly string[], key: number): boolean {
  const elsewhere = `${stem.toLowerCase()} ${options.toSpliced(key, 1).join(' ')}`;
  const starts = new Set(options[key]?.match(/\b[a-z]{5}/g));
  return [...starts].filter((start) => text.includes(start) && !elsewhere.includes(start)).length >= 2;
}

/** The option that the explanation's words back far better than the key. `options` are `comparable`. */
export function backedByWords(
  stem: string,
  options: readonly string[],
  explanation: string,
  key: number,
): WordEvidence | undefined {
  const text = comparable(explanation);
  if (echoesKey(text, stem, options, key)) return undefined;
  const said = keyTerms(explanation);
  const terms = options.map(keyTerms);
  const stemTerms = lazy(() => keyTerms(stem));
  const isQuoted = (within: string, slot: number): boolean =>
    quotations(within, options[slot] ?? '').length > 0;

  const weightOf = (term: string): number => {
    const holders = terms.filter((option) => option.has(term)).length;
    if (holders === options.length) return 0;
    const weight = (isCharacterPair(term) ? WEIGHTS.characterPair : 1) / holders ** 2;
    return stemTerms().has(term) ? weight * WEIGHTS.inStem : weight;
  };
  const supportOf = (slot: number, share: (term: string) => number = () => 1): number => {
    const own = [...(terms[slot]?.keys() ?? [])];
    if (!own.some((term) => said.has(term))) return 0;
    let [found, total] = [0, 0];
    for (const term of own) {
      const weight = weightOf(term);
      total += weight;
      if (said.has(term)) found += weight * share(term);
    }
    return found / (total + 1) ** 0.25;
  };

  const rivals = [...options.keys()].filter((slot) => slot !== key);
  let against = WEIGHTS.key * (supportOf(key) + (isQuoted(text, key) ? WEIGHTS.quotedKey : 0));
  // Nearly every other question ends here, before the explanation is split and searched for denials.
  const atMost = (slot: number): number => supportOf(slot) + (isQuoted(text, slot) ? WEIGHTS.quotedRival : 0);
  if (rivals.every((slot) => atMost(slot) - against <= LEAD_NEEDED)) return undefined;

  const stemText = comparable(stem);
  if (isQuoted(stemText, key)) against += WEIGHTS.key * WEIGHTS.keyInStem;
  const sentences = explanation.split(SENTENCE_END);
  const opening = sentences.filter((sentence, index) => index === 0 || CONCLUDES.test(sentence)).join('; ');
  const asserted = explanation
    .split(CLAUSE_END)
    .filter((clause) => !mayRefute(clause))
    .join('; ');
  const [openingTerms, assertedTerms] = [keyTerms(opening), keyTerms(asserted)];
  const share = (term: string): number =>
    (openingTerms.has(term) ? 1 : WEIGHTS.afterFirstSentence) *
    (assertedTerms.has(term) ? 1 : WEIGHTS.refuted);
  const [best, next] = rivals
    .map((slot) => {
      const quoted = isQuoted(comparable(asserted), slot) && !isQuoted(stemText, slot);
      const bonus = isQuoted(comparable(opening), slot) ? WEIGHTS.quotedRival : WEIGHTS.quotedInPassing;
      return { slot, quoted, support: supportOf(slot, share) + (quoted ? bonus : 0) };
    })
    .sort((a, b) => b.support - a.support);
  if (!best || best.support - against - WEIGHTS.nextRival * (next?.support ?? 0) <= LEAD_NEEDED)
    return undefined;

  const option = options[best.slot] ?? '';
  const own = [...(terms[best.slot] ?? [])];
  const found = own.filter(([term]) => said.has(term) && !terms[key]?.has(term));
  // A number is the result only if no other number or step follows it. Before that it is part of the working.
  const rest = text.slice((quotations(text, option).at(-1) ?? 0) + option.length);
  if (BARE_NUMBER.test(option) && (!best.quoted || hasNextStep(rest))) return undefined;
  if (QUANTITY.test(option) && best.quoted && hasNextStep(rest.split(/[。!?]|\. /, 1)[0] ?? ''))
    return undefined;
  if (!best.quoted && found.length === 0) return undefined;
  // An explanation that goes through the distractors quotes several.
  if (next?.quoted && rivals.every((slot) => isQuoted(text, slot))) return undefined;
  // Where its opening names two alike, it singles out neither.
  const inOpening = (slot: number): boolean => isQuoted(comparable(opening), slot);
  if (next?.quoted && inOpening(next.slot) && next.support >= best.support * NEARLY) return undefined;
  // One that gives its reason first may end with what a distractor is: "Naloxone is for opioids."
  const startsLaterSentence = sentences
    .slice(1)
    .some((one) => quotations(comparable(one).replace(/^(?:the|an?) /, ''), option)[0] === 0);
  if (startsLaterSentence && !found.some(([term]) => openingTerms.has(term))) return undefined;
  // A short explanation that turns on "but" may set one option aside, and only imply the answer.
  const sentence = sentences.find((one) => isQuoted(comparable(one), best.slot));
  if (best.quoted && found.length <= 2 && concedes(sentence ?? '')) return undefined;
  const words = own
    .filter(([term]) => said.has(term) && (isCharacterPair(term) || !terms[key]?.has(term)))
    .map(([, word]) => word);
  return { slot: best.slot, isQuoted: best.quoted, words: joinPairs(words, option) };
}
