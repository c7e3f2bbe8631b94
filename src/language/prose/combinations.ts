import { optionReferences } from '../slots/options.js';
import { wordSet } from '../words/find.js';
import { catchAllsOf } from './catch-alls.js';
import type { ProseOption, ProseQuestion } from './prose.js';

type Alphabet = (typeof ALPHABETS)[number];

/** An option that is nothing but labels: "I and III only", "Both (a) and (b)". */
interface LabelList {
  readonly option: ProseOption;
  readonly alphabet: Alphabet;
  /** Counted from 0. */
  readonly places: readonly number[];
  readonly words: readonly string[];
}

const MAX_COMBINATION_LENGTH = 200;
const MAX_LETTERED_OPTIONS = 26;
const LABELS: Readonly<Record<Alphabet, readonly string[]>> = {
  letters: ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'],
  roman: ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii'],
  digits: ['1', '2', '3', '4', '5', '6', '7', '8'],
};
const ALPHABETS = ['letters', 'roman', 'digits'] as const;

const joiners = wordSet('and or nor both either neither only alone all of the but not except is are &');
const verdicts = wordSet(`
  option options answer answers choice choices statement statements correct incorrect above`);
const truthValues = wordSet('true false right wrong');

function readLabels(option: ProseOption): LabelList | undefined {
  if (option.prose.length > MAX_COMBINATION_LENGTH) return undefined;
  const tokens =
    option.prose
      .toLowerCase()
      .replace(/^[a-h][.)] (?!and|or|&)|\.$/g, '')
      .match(/&|[^\s,;.()&]+/g) ?? [];
  const isWord = (token: string): boolean =>
    joiners().has(token) || verdicts().has(token) || truthValues().has(token);
  const labels = tokens.filter((token) => !isWord(token));
  const alphabet = ALPHABETS.find((name) => labels.every((label) => LABELS[name].includes(label)));
  if (!alphabet || labels.length === 0) return undefined;
  const places = labels.map((label) => LABELS[alphabet].indexOf(label));
  return { option, alphabet, places, words: tokens.filter(isWord) };
}

/** The stem has a list of its own: "I. … II. …", "(a) … (b) …", "Statement 1: …". */
function enumerates(stem: string, alphabet: Alphabet): boolean {
  return LABELS[alphabet]
    .slice(0, 2)
    .every((label) =>
      new RegExp(
        String.raw`(?:^|[\s:;,>?])\(?${label}(?:\)|[.:]\s| [-–] |\.[A-Z])|statement ${label}\b`,
        'i',
      ).test(stem),
    );
}

const rises = ({ places }: LabelList): boolean =>
  places.every((place, index) => place > (places[index - 1] ?? -1));

/** "I and III only": a choice among statements that the stem lists, or that a figure beside it does. */
function statementCombinations({ stem, options }: ProseQuestion): ProseOption[] {
  const lists = options.flatMap((option) => readLabels(option) ?? []);
  const combined = lists.filter(({ places }) => places.length > 1);
  // "II, I, III" asks for an order, not for a choice.
  if (combined.length === 0 || !combined.every((list) => list.words.includes('not') || rises(list)))
    return [];

  const listed = ALPHABETS.filter((alphabet) => enumerates(stem.value, alphabet));
  const picksStatements =
    /\b(?:statements?|true|correct)\b/i.test(stem.prose) && lists.some(({ words }) => words.includes('only'));
  return combined
    .filter(
      ({ alphabet, words }) =>
        listed.includes(alphabet) ||
        words.some((word) => verdicts().has(word)) ||
        (alphabet === 'roman' && picksStatements),
    )
    .map(({ option }) => option);
}

/** "Both B and C": a choice among the other options. */
function slotCombinations({ stem, options }: ProseQuestion): ProseOption[] {
  if (options.length > MAX_LETTERED_OPTIONS) return [];
  return optionReferences({ stem: stem.value, options: options.map(({ value }) => value) })
    .filter(
      ({ kind, certain, text, slots, index }) =>
        kind === 'combination' &&
        (certain || (/^both /i.test(text) && slots.every(({ slot }) => slot < index))),
    )
    .flatMap(({ index }) => options[index] ?? []);
}

const bare = (prose: string): string =>
  prose
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/^(?:only |the |an? )+| (?:only|alone)$/g, '');

/** "Both iron and zinc" beside "Iron" and "Zinc"; or just "Both", beside two others. */
function spelledOutCombinations({ options }: ProseQuestion): ProseOption[] {
  const short = options.filter(({ prose }) => prose.length <= MAX_COMBINATION_LENGTH);
  const texts = new Set(short.map(({ prose }) => bare(prose)).filter((text) => /[a-z]{3}/.test(text)));
  const isPair = options.filter(({ prose }) => !/^(?:both|neither|none)\b/i.test(prose)).length === 2;
  return short.filter(({ prose }) => {
    const text = bare(prose);
    if (/^both(?: of them| are (?:correct|true))?$/.test(text)) return isPair;
    if (/^both (?:\(?a\)? and \(?r\)?|assertion and reason) are\b/.test(text)) return true;
    if (!text.includes(' and ')) return false;
    const parts = text.replace(/^both /, '').split(/,? and |, /);
    return parts.every((part) => texts.has(bare(part)));
  });
}

/** The options that bundle other options, or statements listed in the stem. */
export function combinationsOf(question: ProseQuestion): ReadonlySet<ProseOption> {
  const found = new Set([
    ...slotCombinations(question),
    ...statementCombinations(question),
    ...spelledOutCombinations(question),
  ]);
  for (const [option, kind] of catchAllsOf(question)) {
    if (kind === 'some') found.add(option);
    else found.delete(option);
  }
  return found;
}
