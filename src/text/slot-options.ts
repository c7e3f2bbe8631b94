import { isNumber, labelKey, labelsIn, namesIn, slotOf, withoutOwnLabels } from './slot-labels.js';
import {
  mayBeAboveOrClosing,
  mayBeCombination,
  type PatternName,
  type Patterns,
  patternsFor,
} from './slot-patterns.js';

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
  /** The words that make it so. */
  readonly text: string;
  /** The slots that a combination names, from 0. */
  readonly slots: readonly { readonly label: string; readonly slot: number }[];
  /** False where its letters may be names from the subject, such as vitamins A and D. */
  readonly certain: boolean;
}

function firstMatch(text: string, name: PatternName): { text: string; patterns: Patterns } | undefined {
  for (const patterns of patternsFor(text)) {
    const match = patterns(name).exec(text);
    if (match) return { text: match[0], patterns };
  }
  return undefined;
}

interface Combination {
  readonly index: number;
  readonly text: string;
  readonly labels: readonly string[];
  /** It says "options" or "are correct", so its labels are no answer by themselves. */
  readonly explicit: boolean;
  readonly isWholeOption: boolean;
}

function combinationIn(option: string, index: number): Combination | undefined {
  const match = mayBeCombination(option) && firstMatch(option, 'combination');
  if (!match) return undefined;
  const { text, patterns } = match;
  // The Portuguese "e" stands between labels, and is not one.
  const labels = labelsIn(text)
    .map(({ label }) => label)
    .filter((label, place, all) => label !== 'e' || place === all.length - 1);
  if (new Set(labels.map(labelKey)).size < labels.length && !/[Вв]/.test(text)) return undefined;
  if (labels.some(isNumber) && !labels.every(isNumber)) return undefined;
  const explicit = patterns('cue').test(text);
  const isWholeOption = /^[\s.!。]{0,3}$/.test(option.slice(text.length));
  // "1, 2, 3" and "a + b" are values.
  if (!explicit && text.search(patterns('and')) < 0 && !/^[A-H](?:[,、&\s]{1,3}[A-H])+$/.test(text))
    return undefined;
  return { index, text, labels, explicit, isWholeOption };
}

const isLettered = (stem: string): boolean => firstMatch(stem, 'lettered') !== undefined;

function judgeCombinations(
  combinations: readonly Combination[],
  stem: string,
  plainOptions: readonly string[],
  optionCount: number,
): OptionReference[] {
  const inStem = namesIn([stem]);
  const inOptions = namesIn(plainOptions);
  const lettered = isLettered(stem);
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
    const readsAsSlots =
      explicit || (isWholeOption && !numbers && !lettered && slots.every(({ slot }) => slot <= optionCount));
    return [{ index, kind: 'combination' as const, text, slots, certain: readsAsSlots && !mayBeNames }];
  });
}

/** Options that are all mere names of slots: "a", "b", "c", or "Option 1", "Option 2". */
function slotNames({ stem = '', options, explanation = '' }: QuestionText): OptionReference[] | undefined {
  if (options.length < 2 || options.some((option) => option.length > 16)) return undefined;
  const bare = options.every((option) => option.length === 1 && !isNumber(option));
  if (!bare && !options.every((option) => /\D./.test(option) && /^.\W|\W.$/.test(option))) return undefined;
  const labels = options.map((option) => labelsIn(option).at(-1)?.label ?? '');
  const slots = new Set(labels.map((label) => label && slotOf(label, labels.join(''))));
  if (!options.every((_, slot) => slots.has(slot))) return undefined;
  if (!bare && !options.every((option) => firstMatch(option, 'slotName'))) return undefined;
  const names = namesIn(bare ? [stem, explanation] : [stem]);
  const mayBeNames = labels.some((label) => names.has(labelKey(label)));
  const certain = !mayBeNames && !(bare && (options.length < 3 || isLettered(stem)));
  return options.map((text, index) => ({ index, kind: 'name', text, slots: [], certain }));
}

/** The options that refer to other options, in order, in any of nine languages. */
export function optionReferences(question: QuestionText): OptionReference[] {
  const names = slotNames(question);
  if (names) return names;
  const options = withoutOwnLabels(question.options) ?? question.options;
  const references: OptionReference[] = [];
  const combinations: Combination[] = [];
  const plain = options.filter((option, index) => {
    for (const kind of mayBeAboveOrClosing(option) ? (['above', 'closing'] as const) : []) {
      const match = firstMatch(option, kind);
      if (!match) continue;
      references.push({ index, kind, text: match.text, slots: [], certain: true });
      return false;
    }
    const combination = combinationIn(option, index);
    if (combination) combinations.push(combination);
    return !combination;
  });
  if (combinations.length === 0) return references;
  return references
    .concat(judgeCombinations(combinations, question.stem ?? '', plain, options.length))
    .sort((a, b) => a.index - b.index);
}
