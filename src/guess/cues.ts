import { slotName } from '../language/slots/labels.js';
import { hasAbsoluteWord } from '../language/words/absolutes.js';
import { maximum, minimum, sum } from '../util/arithmetic.js';

export interface VisibleOption {
  readonly text: string;
  /** Its content words, each once. */
  readonly words: readonly string[];
}

/** What a learner who skipped the lesson can see. It does not say which option is right. */
export interface View {
  readonly questionWords: ReadonlySet<string>;
  readonly options: readonly VisibleOption[];
  readonly lengths: readonly number[];
  /** The slot of the answer before this one in the file, and how often each slot has held one so far. */
  readonly lastSlot?: number;
  readonly slotUses: readonly number[];
  /** `cue.find`, worked out once. */
  has(cue: Cue): readonly boolean[];
}

/** Something that an option has or lacks, and that takes no knowledge to see. */
export interface Cue {
  readonly id: string;
  readonly kind: 'length' | 'position' | 'wording';
  /** The rest of a sentence that starts "the answer…". */
  readonly description: string;
  /** For a cue of wording: how to take it out of a question. */
  readonly advice?: string;
  /** For each option, whether it has the cue. */
  find(view: View): boolean[];
}

const equalTo = (values: readonly number[], wanted: number | undefined): boolean[] =>
  values.map((value) => value === wanted);
const highest = (values: readonly number[]): boolean[] => equalTo(values, maximum(values));
const lowest = (values: readonly number[]): boolean[] => equalTo(values, minimum(values));

function bySlot<Value>(count: number, valueAt: (slot: number) => Value): Value[] {
  const values: Value[] = [];
  for (let slot = 0; slot < count; slot++) values.push(valueAt(slot));
  return values;
}

export const isInSlot = (count: number, wanted: number | undefined): boolean[] =>
  bySlot(count, (slot) => slot === wanted);
export const leastUsedSlots = (count: number, uses: readonly number[]): boolean[] =>
  lowest(bySlot(count, (slot) => uses[slot] ?? 0));
const inSlot = (view: View, slot: number | undefined): boolean[] => isInSlot(view.options.length, slot);

const ORDINALS = ['second', 'third', 'fourth', 'fifth'];

/** "longest", "second longest". Ranks count from 1. */
export function rankName(rank: number): string {
  return rank === 1 ? 'longest' : `${ORDINALS[rank - 2] ?? `number ${rank}`} longest`;
}

const rankCue = (rank: number): Cue => ({
  id: rankName(rank).replace(' ', '-'),
  kind: 'length',
  description: `is the ${rankName(rank)}`,
  find: (view) => equalTo(view.lengths, view.lengths.toSorted((a, b) => b - a)[rank - 1]),
});

const markCue = (id: string, pattern: RegExp, mark: string): Cue => ({
  id,
  kind: 'wording',
  description: `has ${mark}`,
  advice: `Use ${mark} in every option or in none.`,
  find: (view) => view.options.map((option) => pattern.test(option.text)),
});

const PUNCTUATION = [
  markCue('bracket', /[([（【]/, 'a bracket'),
  markCue('comma', /,(?!\d)|[，、،]/, 'a comma'),
  markCue('semicolon', /[;；؛]/, 'a semicolon'),
  markCue('colon', /[:：]/, 'a colon'),
  markCue('dash', /[—–]| --? /, 'a dash'),
  markCue('quote', /["`“«「]|(?:^|\s)['‘]/, 'quotes or backticks'),
  markCue('full-stop', /[.。।]\s*$/, 'a final full stop'),
];

/** The options that are most often alone in having, or in lacking, a kind of mark. */
function oddPunctuation(view: View): boolean[] {
  const oddities = view.options.map(() => 0);
  for (const mark of PUNCTUATION) {
    const has = view.has(mark);
    if (!has.includes(true)) continue;
    const holders = sum(has, Number);
    const odd = holders === 1 ? has.indexOf(true) : holders === has.length - 1 ? has.indexOf(false) : -1;
    if (odd >= 0) oddities[odd] = (oddities[odd] ?? 0) + 1;
  }
  return highest(oddities);
}

function sharedWithQuestion({ options, questionWords }: View): number[] {
  return options.map(({ words }) => sum(words, (word) => Number(questionWords.has(word))));
}

function sharedWithOthers({ options }: View): number[] {
  const holders = new Map<string, number>();
  for (const { words } of options) for (const word of words) holders.set(word, (holders.get(word) ?? 0) + 1);
  return options.map(({ words }) => sum(words, (word) => (holders.get(word) ?? 1) - 1));
}

const slotCue = (slot: number): Cue => ({
  id: `slot-${slotName(slot).toLowerCase()}`,
  kind: 'position',
  description: `is in slot ${slotName(slot)}`,
  find: (view) => inSlot(view, slot),
});

export const CUES: readonly Cue[] = [
  { id: 'longest', kind: 'length', description: 'is the longest', find: (view) => highest(view.lengths) },
  { id: 'shortest', kind: 'length', description: 'is the shortest', find: (view) => lowest(view.lengths) },
  rankCue(2),
  ...[0, 1, 2, 3, 4, 5].map(slotCue),
  {
    id: 'next-slot',
    kind: 'position',
    description: 'is in the slot after the last answer',
    find: (view) => inSlot(view, ((view.lastSlot ?? NaN) + 1) % view.options.length),
  },
  {
    id: 'same-slot',
    kind: 'position',
    description: 'is in the slot of the last answer',
    find: (view) => inSlot(view, view.lastSlot),
  },
  {
    id: 'least-used-slot',
    kind: 'position',
    description: 'is in the slot least used so far',
    find: (view) => leastUsedSlots(view.options.length, view.slotUses),
  },
  {
    id: 'odd-punctuation',
    kind: 'wording',
    description: 'has the odd punctuation',
    advice: 'Punctuate all options alike.',
    find: oddPunctuation,
  },
  {
    id: 'question-words',
    kind: 'wording',
    description: 'shares the most words with the question',
    advice: "Repeat the question's words in every option or in none.",
    find: (view) => highest(sharedWithQuestion(view)),
  },
  {
    id: 'most-in-common',
    kind: 'wording',
    description: 'has the most in common with the other options',
    advice: 'Let the distractors share words with each other, not only with the answer.',
    find: (view) => highest(sharedWithOthers(view)),
  },
  {
    id: 'absolute-word',
    kind: 'wording',
    description: 'has an absolute word',
    advice: 'Drop absolute words such as "always" and "only".',
    find: ({ options }) => options.map(({ text }) => hasAbsoluteWord(text)),
  },
  ...PUNCTUATION,
  markCue('capital', /^\s*\p{Lu}/u, 'an opening capital'),
  markCue('number', /\d/, 'a number'),
];

/** The ranks between the second longest and the shortest. The report has no strategy for them. */
export const MIDDLE_RANK_CUES: readonly Cue[] = [3, 4, 5].map(rankCue);

export function cueNamed(id: string): Cue | undefined {
  return CUES.find((cue) => cue.id === id) ?? MIDDLE_RANK_CUES.find((cue) => cue.id === id);
}
