import { tokenSpan } from '../language/words.js';
import { tallyUses, toGiveAway, type Use } from './give-away.js';
import type { Item, ItemOption } from './lessons.js';
import type { GiveAwayPhrase } from './report-types.js';
import { sum } from './statistics.js';
import type { Term } from './terms.js';

export interface FoundPhrase {
  readonly giveAway: GiveAwayPhrase;
  /** The options that have it, in each question where it tells options apart. Copies are included. */
  readonly holders: ReadonlyMap<Item, readonly number[]>;
}

/** Where a phrase stands in an option: from one token to just before another. */
interface Place {
  readonly option: ItemOption;
  readonly start: number;
  readonly end: number;
}

const MAX_PHRASES = 20;
const MAX_PHRASE_TOKENS = 24;
const NEARLY_ALWAYS = 0.9;

/** The chance that the answer holds a word, if words fall on options in proportion to their length. */
function chanceByLength({ item, holders }: Use): number {
  const answer = item.options[item.answer]?.length ?? 0;
  const distractor = (sum(item.options, (option) => option.length) - answer) / (item.options.length - 1);
  const weight = holders.length * (answer + 1);
  return weight / (weight + (item.options.length - holders.length) * (distractor + 1));
}

/** A long answer holds more of every word, so a give-away must beat its length as well as chance. */
function givesAway(uses: readonly Use[], candidates: number): boolean {
  const blind = tallyUses(uses);
  if (!blind.isSignificant(candidates)) return false;
  const byLength = tallyUses(uses, chanceByLength);
  return byLength.isSignificant(candidates) && byLength.excess * blind.excess > 0;
}

function placeIn(option: ItemOption | undefined, tokens: readonly string[]): Place[] {
  const start = option?.tokens.findIndex((_, at) =>
    tokens.every((token, i) => option.tokens[at + i] === token),
  );
  return option && start !== undefined && start >= 0 ? [{ option, start, end: start + tokens.length }] : [];
}

/** The places grown by a token on one side, where nearly all of `total` have the same one there. */
function grow(places: readonly Place[], side: 'start' | 'end', total: number): Place[] | undefined {
  const byNeighbour = new Map<string, Place[]>();
  for (const place of places) {
    const neighbour = place.option.tokens[side === 'start' ? place.start - 1 : place.end];
    if (neighbour === undefined) continue;
    const grown = byNeighbour.get(neighbour) ?? [];
    grown.push({ ...place, [side]: place[side] + (side === 'start' ? -1 : 1) });
    byNeighbour.set(neighbour, grown);
  }
  return [...byNeighbour.values()].find((grown) => grown.length >= NEARLY_ALWAYS * total);
}

/** The places of the whole stock phrase that a term is a part of. */
function wholePhrase(tokens: readonly string[], uses: readonly Use[]): Place[] {
  let places = uses.flatMap(({ item, holders }) =>
    holders.flatMap((at) => placeIn(item.options[at], tokens)),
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
 * Whether a term is more than an echo of the phrases already named. Their own words have no evidence left,
 * and the everyday words that they crowd out of an option lean the other way only where they are present.
 */
function addsTo(
  found: readonly FoundPhrase[],
  explained: ReadonlySet<ItemOption | undefined>,
  uses: readonly Use[],
  candidates: number,
): boolean {
  const inOtherOptions = uses.filter(
    ({ item, holders }) => !holders.some((at) => explained.has(item.options[at])),
  );
  if (!givesAway(inOtherOptions, candidates)) return false;
  const { hits, trials } = tallyUses(uses);
  if (Math.max(hits, trials - hits) >= NEARLY_ALWAYS * trials) return true;
  const inOtherQuestions = uses.filter(({ item }) => !found.some(({ holders }) => holders.has(item)));
  return givesAway(inOtherQuestions, candidates);
}

/** The words and phrases that mark answers or distractors beyond luck, given how many terms were tried. */
export function findGiveAwayPhrases(terms: readonly Term[], distinct: ReadonlySet<Item>): FoundPhrase[] {
  const candidates = terms
    .map((term) => ({ term, uses: term.uses.filter(({ item }) => distinct.has(item)) }))
    .filter(({ uses }) => givesAway(uses, terms.length))
    .map((candidate) => ({ ...candidate, tally: tallyUses(candidate.uses) }))
    .sort((a, b) => b.tally.evidence - a.tally.evidence);
  const found: FoundPhrase[] = [];
  const explained = new Set<ItemOption | undefined>();
  for (const { term, uses, tally } of candidates) {
    if (found.length === MAX_PHRASES) break;
    if (!addsTo(found, explained, uses, terms.length)) continue;
    const places = wholePhrase(term.tokens, uses);
    const [example] = places;
    if (!example) continue;
    for (const { option } of places) explained.add(option);
    found.push({
      giveAway: { text: tokenSpan(example.option.text, example.start, example.end), ...toGiveAway(tally) },
      holders: new Map(term.uses.map(({ item, holders }) => [item, holders])),
    });
  }
  return found;
}
