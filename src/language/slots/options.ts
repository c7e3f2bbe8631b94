import { cached } from '../../util/cache.js';
import { isNumber, labelKey, labelsIn, namesIn, slotOf, withoutOwnLabels } from './labels.js';
import { mayBeAboveOrClosing, mayBeCombination, type PatternName, patternsFor } from './patterns.js';
import { ASKS_FOR_LETTERED_KIND } from './phrases.js';

export interface QuestionText {
  readonly stem?: string;
  readonly options: readonly string[];
  readonly explanation?: string;
}

/** An option that is about the list of options, and not about the subject. */
export interface OptionReference {
  /** The option's own slot. */
  readonly index: number;
  /**
   * - `above`: "All of the above", "None of the above".
   * - `closing`: "None of these", "I don't know".
   * - `combination`: "Both B and C".
   * - `name`: "Option A", or just "a", in a list of such.
   */
  readonly kind: 'above' | 'closing' | 'combination' | 'name';
  /** The words that refer to other options. */
  readonly text: string;
  /** The slots that a combination names, from 0. */
  readonly slots: readonly { readonly label: string; readonly slot: number }[];
  /** False where its letters may be names from the subject, such as vitamins A and D. */
  readonly certain: boolean;
}

const matches = (text: string, name: PatternName): boolean =>
  patternsFor(text).some((patterns) => patterns(name).test(text));

function aboveOrClosing(option: string, index: number): OptionReference | undefined {
  if (!mayBeAboveOrClosing(option)) return undefined;
  const languages = patternsFor(option).filter((patterns) => patterns('opener').test(option));
  for (const kind of ['above', 'closing'] as const) {
    for (const patterns of languages) {
      const text = patterns(kind).first(option)?.text;
      if (text) return { index, kind, text, slots: [], certain: true };
    }
  }
  return undefined;
}

interface Combination {
  readonly index: number;
  readonly text: string;
  readonly labels: readonly string[];
  /** It says "options" or "are correct", so its labels can only mean slots. */
  readonly explicit: boolean;
  readonly isWholeOption: boolean;
}

/** The labels of a combination are joined within this many characters. */
const COMBINATION_HEAD = 48;
const LIST_OF_CAPITALS = /\b[A-H]\s?[,、，&+]\s?[A-H]\b/;

/** The combination that opens the option. A list with no word in it, such as "1, 2, 3" or "a + b", is a value. */
function matchCombination(option: string): { text: string; explicit: boolean } | undefined {
  const head = option.slice(0, COMBINATION_HEAD);
  const labels = labelsIn(head);
  if (labels.length < 2) return undefined;
  const afterLabels = labels.slice(0, -1).map(({ offset }) => head.slice(offset + 1));
  const opensWithLabel = /^[\s*_(（]*$/.test(head.slice(0, labels[0]?.offset));
  for (const patterns of patternsFor(head)) {
    if (!opensWithLabel && !patterns('leadIn').test(head)) continue;
    const joined = afterLabels.some((rest) => patterns('joiner').test(rest)) || LIST_OF_CAPITALS.test(head);
    const text = (joined || patterns('cue').test(head)) && patterns('combination').first(option)?.text;
    if (text) return { text, explicit: patterns('cue').test(text) };
  }
  return undefined;
}

function combinationIn(option: string, index: number): Combination | undefined {
  const match = mayBeCombination(option) && matchCombination(option);
  if (!match) return undefined;
  // The Portuguese "e" stands between labels, and is not one.
  const labels = labelsIn(match.text)
    .map(({ label }) => label)
    .filter((label, place, all) => label !== 'e' || place === all.length - 1);
  const isMixed = labels.some(isNumber) && !labels.every(isNumber);
  if (isMixed || labels.length < 2 || new Set(labels).size < labels.length) return undefined;
  return { ...match, index, labels, isWholeOption: /^[\s.!。]{0,3}$/.test(option.slice(match.text.length)) };
}

const isLettered = (stem: string): boolean => matches(stem, 'lettered');

function judgeCombinations(
  combinations: readonly Combination[],
  stem: string,
  plainOptions: readonly string[],
  optionCount: number,
): OptionReference[] {
  const inStem = namesIn([stem]);
  const inOptions = namesIn(plainOptions);
  const numeric = plainOptions.some((option) => /\d/.test(option));
  return combinations.flatMap(({ index, text, labels, explicit, isWholeOption }) => {
    const keys = labels.map(labelKey);
    const numbers = labels.some(isNumber);
    if (keys.every((key) => inStem.has(key))) return [];
    if (numbers && !explicit && (numeric || plainOptions.length < 2)) return [];
    const slots = labels.flatMap((label) => {
      const slot = slotOf(label, labels.join(''));
      return slot === undefined ? [] : [{ label, slot }];
    });
    const mayBeNames = keys.some((key) => inStem.has(key) || inOptions.has(key)) || plainOptions.length < 2;
    // With no word such as "both", "A and F" is as likely a pair of names.
    const isBare =
      text.trimStart().startsWith(labels[0] ?? '') && text.trimEnd().endsWith(labels.at(-1) ?? '');
    const lettered = isLettered(stem) || (isBare && ASKS_FOR_LETTERED_KIND.test(stem));
    const inReach = !isBare || slots.every(({ slot }) => slot <= optionCount);
    const readsAsSlots = explicit || (isWholeOption && !numbers && !lettered && inReach);
    return [{ index, kind: 'combination' as const, text, slots, certain: readsAsSlots && !mayBeNames }];
  });
}

const JOINED_LABEL = /^([Oo]ption|[Cc]hoice|[Aa]nswer)_?(?=\w$)/;

/** Options that are all mere names of slots: "a", "b", "c", or "Option 1", "Option 2". */
function slotNames({
  stem = '',
  options: written,
  explanation = '',
}: QuestionText): OptionReference[] | undefined {
  if (written.length < 2 || written.some((option) => option.length > 16)) return undefined;
  const options = written.map((option) => option.replace(JOINED_LABEL, '$1 '));
  const bare = options.every((option) => option.length === 1 && !isNumber(option));
  if (!bare && !options.every((option) => /\D./.test(option) && /^.\W|\W.$/.test(option))) return undefined;
  const labels = options.map((option) => labelsIn(option).at(-1)?.label ?? '');
  const beside = [...new Set(labels)].join('');
  const slots = new Set(labels.map((label) => label && slotOf(label, beside)));
  if (!options.every((_, slot) => slots.has(slot))) return undefined;
  if (!bare && !options.every((option) => matches(option, 'slotName'))) return undefined;
  const names = namesIn(bare ? [stem, explanation] : [stem]);
  const mayBeNames = labels.some((label) => names.has(labelKey(label)));
  const areKinds = /^[A-ZА-Я]/.test(beside) && ASKS_FOR_LETTERED_KIND.test(stem);
  const certain = !mayBeNames && !(bare && (options.length < 3 || areKinds || isLettered(stem)));
  return written.map((text, index) => ({ index, kind: 'name', text, slots: [], certain }));
}

/** The options that refer to other options, in order, in any of nine languages. */
export function optionReferences(question: QuestionText): OptionReference[] {
  const names = slotNames(question);
  if (names) return names;
  const options = withoutOwnLabels(question.options) ?? question.options;
  const references: OptionReference[] = [];
  const combinations: Combination[] = [];
  const plain = options.filter((option, index) => {
    const reference = aboveOrClosing(option, index);
    if (reference) references.push(reference);
    const combination = reference ? undefined : combinationIn(option, index);
    if (combination) combinations.push(combination);
    return !reference && !combination;
  });
  if (combinations.length === 0) return references;
  return references
    .concat(judgeCombinations(combinations, question.stem ?? '', plain, options.length))
    .sort((a, b) => a.index - b.index);
}

/** `optionReferences`, worked out once for all rules. A plugin may change its object, so it gets no shared result. */
export const referencesIn: (question: QuestionText) => readonly OptionReference[] = cached(optionReferences);

const MAX_REFERENCE_LENGTH = 48;

/** Whether the option in this slot is "All of the above", "Both A and C" or the like, even when read alone. */
export function refersToOptions(question: QuestionText, slot: number): boolean {
  const references = referencesIn(question);
  const text = question.options[slot] ?? '';
  return (
    references.length > 0 &&
    text.length <= MAX_REFERENCE_LENGTH &&
    optionReferences({ options: [text] }).length > 0 &&
    references.some(({ index }) => index === slot)
  );
}
