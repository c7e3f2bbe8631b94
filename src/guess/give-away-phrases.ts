import { tokenSpan } from '../language/words/tokens.js';
import { sum } from '../util/arithmetic.js';
import { groupBy } from '../util/group-by.js';
import { tallyUses, toGiveAway, type Use } from './give-away.js';
import type { MeasuredOption, MeasuredQuestion } from './lessons.js';
import type { Ngram } from './ngrams.js';
import type { GiveAwayPhrase } from './report-types.js';

export interface DetectedPhrase {
  readonly giveAway: GiveAwayPhrase;
  /** The questions where some options have it and some don't, with their copies. `holders` is the same, as a map. */
  readonly uses: readonly Use[];
  readonly holders: ReadonlyMap<MeasuredQuestion, readonly number[]>;
}

/** Where a phrase stands in an option: from one token to just before another. */
interface Place {
  readonly option: MeasuredOption;
  readonly start: number;
  readonly end: number;
}

const MAX_PHRASES = 20;
const MAX_PHRASE_TOKENS = 24;
const NEARLY_ALWAYS = 0.9;

/** The chance that the answer holds a word, if words fall on options in proportion to their length. */
function chanceByLength({ question, holders }: Use): number {
  const answer = question.options[question.answer]?.length ?? 0;
  const distractor =
    (sum(question.options, (option) => option.length) - answer) / (question.options.length - 1);
  const weight = holders.length * (answer + 1);
  return weight / (weight + (question.options.length - holders.length) * (distractor + 1));
}

/** A long answer holds more of every word, so a give-away must be significant with and without allowing for length. */
function givesAway(uses: readonly Use[], candidates: number): boolean {
  const blind = tallyUses(uses);
  if (!blind.isSignificant(candidates)) return false;
  const byLength = tallyUses(uses, chanceByLength);
  return byLength.isSignificant(candidates) && byLength.excess * blind.excess > 0;
}

function placeIn(option: MeasuredOption | undefined, tokens: readonly string[]): Place[] {
  const start = option?.tokens.findIndex((_, at) =>
    tokens.every((token, i) => option.tokens[at + i] === token),
  );
  return option && start !== undefined && start >= 0 ? [{ option, start, end: start + tokens.length }] : [];
}

/** The places grown by a token on one side, where nearly all of `total` have the same one there. */
function grow(places: readonly Place[], side: 'start' | 'end', total: number): Place[] | undefined {
  const byNeighbour = groupBy(
    places,
    ({ option, start, end }) => option.tokens[side === 'start' ? start - 1 : end],
  );
  byNeighbour.delete(undefined);
  return [...byNeighbour.values()]
    .find((group) => group.length >= NEARLY_ALWAYS * total)
    ?.map((place) => ({ ...place, [side]: place[side] + (side === 'start' ? -1 : 1) }));
}

/** The places of the whole stock phrase that an n-gram is a part of. */
function wholePhrase(tokens: readonly string[], uses: readonly Use[]): Place[] {
  let places = uses.flatMap(({ question, holders }) =>
    holders.flatMap((at) => placeIn(question.options[at], tokens)),
  );
  const total = places.length;
  for (let size = tokens.length; size < MAX_PHRASE_TOKENS; size++) {
    const grown = grow(places, 'start', total) ?? grow(places, 'end', total);
    if (!grown) break;
    places = grown;
  }
  return places;
}

/**
 * Whether an n-gram adds evidence to the phrases already found. It adds none if it is part of one of them,
 * or if it is a common word that looks significant only in the questions that have such a phrase.
 */
function addsTo(
  found: readonly DetectedPhrase[],
  explained: ReadonlySet<MeasuredOption | undefined>,
  uses: readonly Use[],
  candidates: number,
): boolean {
  const inOtherOptions = uses.filter(
    ({ question, holders }) => !holders.some((at) => explained.has(question.options[at])),
  );
  if (!givesAway(inOtherOptions, candidates)) return false;
  const { hits, trials } = tallyUses(uses);
  if (Math.max(hits, trials - hits) >= NEARLY_ALWAYS * trials) return true;
  const inOtherQuestions = uses.filter(({ question }) => !found.some(({ holders }) => holders.has(question)));
  return givesAway(inOtherQuestions, candidates);
}

/** The words and phrases that mark answers or distractors more often than chance, given how many n-grams were tried. */
export function findGiveAwayPhrases(
  ngrams: readonly Ngram[],
  distinct: ReadonlySet<MeasuredQuestion>,
): DetectedPhrase[] {
  const candidates = ngrams
    .map((ngram) => ({ ngram, uses: ngram.uses.filter(({ question }) => distinct.has(question)) }))
    .filter(({ uses }) => givesAway(uses, ngrams.length))
    .map((candidate) => ({ ...candidate, tally: tallyUses(candidate.uses) }))
    .sort((a, b) => b.tally.evidence - a.tally.evidence);
  const found: DetectedPhrase[] = [];
  const explained = new Set<MeasuredOption | undefined>();
  for (const { ngram, uses, tally } of candidates) {
    if (found.length === MAX_PHRASES) break;
    if (!addsTo(found, explained, uses, ngrams.length)) continue;
    const places = wholePhrase(ngram.tokens, uses);
    const [example] = places;
    if (!example) continue;
    for (const { option } of places) explained.add(option);
    found.push({
      giveAway: { text: tokenSpan(example.option.text, example.start, example.end), ...toGiveAway(tally) },
      uses: ngram.uses,
      holders: new Map(ngram.uses.map(({ question, holders }) => [question, holders])),
    });
  }
  return found;
}
