import { type QuestionText, referencesIn } from '../slots/options.js';
import { labelledOptions } from '../slots/typed-labels.js';
import { phrases } from '../words/phrases.js';
import { MAX_READ_LENGTH } from '../words/tokens.js';
import { slotVerdicts } from './by-label.js';
import { areTruthValues, statedAnswers } from './by-statement.js';
import { backedByWords, type WordEvidence } from './by-words.js';
import { mayBeNegative } from './polarity.js';
import { comparableOption } from './quoting.js';

/** Why an explanation is against the key. `slot` is the option that it backs. */
export type Evidence =
  | { readonly kind: 'statement'; readonly slot: number }
  | { readonly kind: 'label'; readonly slot: number; readonly text: string }
  | ({ readonly kind: 'words' } & WordEvidence)
  | { readonly kind: 'rejection'; readonly slot?: undefined; readonly text: string };

// The explanation of such an answer goes through the other options.
const SUMS_UP = phrases([
  '^(?:all|both|none|neither|any|either|tod[ao]s|amb[ao]s|ningun[ao]|nenhuma?|tou(?:te)?s|aucune?|alle|beide|keine|вс[её]|оба)>',
  '^(?:以上|上述|上記|[两兩]者|両方|すべて|全て|どちら|いずれ|모두|둘 다|위의)',
]);

const LINK = /https?:\/\/\S+/g;
const MAX_OPTIONS = 12;

/** The evidence in the explanation against the option in slot `key`, if it is clear. */
export function evidenceAgainst(
  question: QuestionText,
  key: number,
  isShuffled = false,
): Evidence | undefined {
  const { stem = '', explanation = '' } = question;
  // Part of a long text may miss the words that back the key.
  const texts = [explanation, ...question.options];
  if (question.options.length > MAX_OPTIONS || texts.some(({ length }) => length > MAX_READ_LENGTH))
    return undefined;
  const labelled = labelledOptions(question.options, stem);
  const options = (labelled?.map(({ text }) => text) ?? question.options).map(comparableOption);
  const isRival = (slot: number): boolean => slot in options && options[slot] !== options[key];
  // In these questions, an option that the explanation calls true need not be the answer.
  const isIndirect = (): boolean =>
    SUMS_UP.test(options[key] ?? '') ||
    referencesIn(question).some(({ index, kind }) => index === key || kind === 'name') ||
    mayBeNegative(stem, explanation);

  const [stated, ...alsoStated] = statedAnswers(options, explanation);
  if (stated !== undefined)
    return alsoStated.length === 0 && isRival(stated) ? { kind: 'statement', slot: stated } : undefined;

  // A letter means the option that carries it. With no labels, it means nothing where the site shuffles.
  const verdicts = (isShuffled && !labelled ? [] : slotVerdicts(question)).map((verdict) => ({
    ...verdict,
    slot: labelled ? labelled.findIndex(({ place }) => place === verdict.slot) : verdict.slot,
  }));
  const praised = verdicts.filter(({ verdict }) => verdict !== 'wrong' && verdict !== 'unclear');
  const onKey = verdicts.filter(({ slot }) => slot === key);
  if (praised.some(({ slot }) => slot === key)) return undefined;
  const [first] = praised;
  if (first && isRival(first.slot) && praised.every(({ slot }) => slot === first.slot)) {
    const others = first.verdict === 'described' ? verdicts.filter(({ slot }) => slot !== first.slot) : [];
    if (others.length === 0 && (first.verdict === 'answer' || !isIndirect()))
      return { kind: 'label', slot: first.slot, text: first.text };
  }
  const rejection = onKey.find(({ verdict }) => verdict === 'wrong');
  if (rejection && !isIndirect()) return { kind: 'rejection', text: rejection.text };

  const backed = areTruthValues(options)
    ? undefined
    : backedByWords(stem, options, explanation.replace(LINK, ''), key);
  return backed && isRival(backed.slot) && !isIndirect() ? { kind: 'words', ...backed } : undefined;
}
