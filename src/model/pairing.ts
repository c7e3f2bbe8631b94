import { foldText } from '../language/fold.js';
import { similarity, type Terms, termsOf } from '../language/words/similarity.js';
import { cached, getOrAdd } from '../util/cache.js';
import { groupBy } from '../util/group-by.js';
import { hashText } from '../util/hash.js';
import type { Field, Question, Quiz } from './quiz.js';

type Id = string | number | undefined;

export interface Pairing {
  /** For each question of the source, the index of its counterpart in the translation, if it has one. */
  readonly pairs: (number | undefined)[];
  /** False if any pair is matched by position alone. A missing question would shift such pairs. */
  readonly isById: boolean;
}

/** What pairs a quiz's questions with those of its translations. */
export const pairingIds = ({ questions }: Quiz): Id[] =>
  questions.map(({ id, pairingId }) => pairingId ?? id?.value);

const allDistinct = (ids: readonly Id[]): boolean =>
  !ids.includes(undefined) && new Set(ids.map(String)).size === ids.length;

/** Takes the questions' ids: they pair by id where both files have ids, else by position. */
export function pairingOf(source: readonly Id[], translation: readonly Id[]): Pairing {
  if (allDistinct(source) && allDistinct(translation)) {
    const indexOfId = new Map(translation.map((id, index) => [String(id), index]));
    const pairs = source.map((id) => indexOfId.get(String(id)));
    // Ids with nothing in common (`q1` and `q1-zh`) say nothing about pairs.
    if (pairs.some((index) => index !== undefined)) return { pairs, isById: true };
  }
  return {
    pairs: source.map((_, index) => (index < translation.length ? index : undefined)),
    isById: source.every(
      (id, index) =>
        index >= translation.length || (id !== undefined && String(id) === String(translation[index])),
    ),
  };
}

/**
 * For each question of a source, the index of its counterpart in a translation, if it has one.
 * Takes the questions' ids: they pair by id where both files have ids, else by position.
 */
export function pairQuestions(source: readonly Id[], translation: readonly Id[]): (number | undefined)[] {
  return pairingOf(source, translation).pairs;
}

const textKey = (field?: Field<string>): number => hashText(foldText(field?.value ?? ''));
const setKey = (fields: readonly Field<string>[] = []): string => fields.map(textKey).sort().join();
const idOf = ({ id }: Question): string | undefined => id && String(id.value);

const keysOf = cached(({ question, options, answers }: Question) => ({
  stem: question && String(textKey(question)),
  options: options && setKey(options.value),
  answers: setKey(answers),
}));

const contentKey = (question: Question): string => `${keysOf(question).stem} ${keysOf(question).options}`;

/** Two options, such as "True" and "False", are shared by questions that have nothing else in common. */
const optionsKey = (question: Question): string | undefined =>
  (question.options?.value.length ?? 0) > 2
    ? `${keysOf(question).options} ${keysOf(question).answers}`
    : undefined;

/** Tests for an unchanged question, the strictest first, so that copies pair with the right copy. */
const EXACT_KEYS: readonly ((question: Question) => string)[] = [
  (question) => `${contentKey(question)} ${keysOf(question).answers} ${idOf(question)}`,
  (question) => `${contentKey(question)} ${keysOf(question).answers}`,
  contentKey,
];

const profileOf = cached(({ question, options, answers, explanation }: Question) => {
  const terms = (...fields: (Field<string> | undefined)[]): Terms =>
    new Set(fields.flatMap((field) => (field ? [...termsOf(field.value)] : [])));
  return {
    stem: terms(question),
    withAnswers: terms(question, ...answers),
    withOptions: terms(question, ...(options?.value ?? [])),
    whole: terms(question, explanation, ...(options?.value ?? [])),
  };
});

/** From 0 to 1. A rewrite often replaces one part, such as the distractors, so the best of several views counts. */
function likeness(a: Question, b: Question): number {
  const [first, second] = [profileOf(a), profileOf(b)];
  const views = (['withAnswers', 'withOptions', 'whole'] as const).map((view) =>
    similarity(first[view], second[view]),
  );
  return 0.75 * Math.max(...views) + 0.25 * similarity(first.stem, second.stem);
}

/** The likeness that makes a pair: between files, within a file, and in the same place of a file. */
const MIN_LIKENESS = { betweenFiles: 0.7, inFile: 0.55, inPlace: 0.35 };
/** A term that more questions hold suggests no pair. This and the next limit keep the cost linear. */
const MAX_HOLDERS = 16;
const MAX_CANDIDATES = 8;

class RevisionPairs {
  /** For each question of `after`, its index in `before`. */
  readonly pairs: (number | undefined)[];
  private readonly taken = new Set<number>();

  constructor(
    private readonly before: readonly Question[],
    private readonly after: readonly Question[],
  ) {
    this.pairs = after.map(() => undefined);
  }

  /** Pairs questions with equal keys, in order. With `onlyUnique`, a key must be on one question of each side. */
  byKey(keyOf: (question: Question) => string | undefined, onlyUnique = false): void {
    const [olds, news] = this.unpaired();
    const oldGroups = groupBy(olds, ([, question]) => keyOf(question));
    for (const [key, group] of groupBy(news, ([, question]) => keyOf(question))) {
      const others = oldGroups.get(key) ?? [];
      if (key === undefined || (onlyUnique && group.length * others.length !== 1)) continue;
      group.forEach(([index], at) => this.add(others[at]?.[0], index));
    }
  }

  /** Pairs the most alike first. Each question is compared with the few that share most of its rare terms. */
  byLikeness(least: number): void {
    const [olds, news] = this.unpaired();
    if (olds.length === 0 || news.length === 0) return;
    const holders = new Map<string, number[]>();
    for (const [index, question] of olds)
      for (const term of profileOf(question).whole) getOrAdd(holders, term, () => []).push(index);
    const candidates = news.flatMap(([index, question]) => {
      const votes = new Map<number, number>();
      for (const term of profileOf(question).whole) {
        const list = holders.get(term) ?? [];
        if (list.length <= MAX_HOLDERS)
          for (const old of list) votes.set(old, (votes.get(old) ?? 0) + 1 / list.length);
      }
      return [...votes]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MAX_CANDIDATES)
        .map(([old]) => ({ old, index, score: likeness(this.before[old] as Question, question) }))
        .filter(({ score }) => score >= least);
    });
    const distance = ({ old, index }: (typeof candidates)[number]): number => Math.abs(old - index);
    candidates.sort((a, b) => b.score - a.score || distance(a) - distance(b));
    for (const { old, index } of candidates) this.add(old, index);
  }

  /** Pairs a question with the one that stood in its place, after the same neighbour, if they are somewhat alike. */
  byPlace(): void {
    let old = -1;
    for (const [index, question] of this.after.entries()) {
      old = this.pairs[index] ?? old + 1;
      const other = this.before[old];
      if (!other || this.pairs[index] !== undefined) continue;
      const hasSameStem = keysOf(other).stem === keysOf(question).stem;
      if (hasSameStem || likeness(other, question) >= MIN_LIKENESS.inPlace) this.add(old, index);
    }
  }

  /** Whether no pair so far has changed its id. Otherwise the ids were renumbered, and say nothing. */
  hasStableIds(): boolean {
    return this.after.every((question, index) => {
      const old = this.before[this.pairs[index] ?? -1];
      return !old?.id || !question.id || idOf(old) === idOf(question);
    });
  }

  private add(old: number | undefined, index: number): void {
    if (old === undefined || this.taken.has(old) || this.pairs[index] !== undefined) return;
    this.pairs[index] = old;
    this.taken.add(old);
  }

  private unpaired(): [[number, Question][], [number, Question][]] {
    return [
      [...this.before.entries()].filter(([index]) => !this.taken.has(index)),
      [...this.after.entries()].filter(([index]) => this.pairs[index] === undefined),
    ];
  }
}

/**
 * - `exact`: the same question and options, in any order.
 * - `close`: also nearly the same. That is safe for lists that are gathered from several files.
 * - `loose`: also by the question's text, its options, its id or its place. For two revisions of one file.
 */
export type Match = 'exact' | 'close' | 'loose';

/**
 * Pairs two revisions of a list of questions, through reordering and rewording. For each question of `after`,
 * it gives the index in `before`, or undefined for a new question. Content comes before ids, which may have been
 * renumbered.
 */
export function pairRevisions(
  before: readonly Question[],
  after: readonly Question[],
  match: Match = 'loose',
): (number | undefined)[] {
  const pairing = new RevisionPairs(before, after);
  for (const key of EXACT_KEYS) pairing.byKey(key);
  if (match === 'close') pairing.byLikeness(MIN_LIKENESS.betweenFiles);
  if (match !== 'loose') return pairing.pairs;
  pairing.byKey((question) => keysOf(question).stem, true);
  pairing.byLikeness(MIN_LIKENESS.inFile);
  pairing.byKey(optionsKey, true);
  if (pairing.hasStableIds()) pairing.byKey(idOf, true);
  pairing.byPlace();
  return pairing.pairs;
}
