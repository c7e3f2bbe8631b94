// The lengths that a question's options should have. Help texts, the editor and the worklist all show these.
import { foldText } from '../language/fold.js';
import { textLength } from '../language/width.js';
import type { AnswerableQuestion, Option, Quiz } from '../model/quiz.js';
import { lastAtMost } from '../model/range.js';
import { maximum, minimum } from '../util/arithmetic.js';
import { cached } from '../util/cache.js';
import { hashText } from '../util/hash.js';
import { listOf, quote } from '../util/phrase.js';
import { rankName } from './cues.js';
import { lengthsIn } from './lengths.js';
import { LONG_ANSWER, longestBeside, type Margin, standsOut } from './margins.js';
import { ordinaryOptions } from './ordinary-options.js';
import type { Interval } from './report-types.js';

export interface LengthTarget {
  /** The options that it is for: all but "None of the above" and its like. */
  readonly options: readonly Option[];
  readonly exempt: readonly Option[];
  readonly length: Interval;
  /** The answer's place among `options`, longest first, from 1. Absent where the range has no room for one. */
  readonly rank?: number;
}

/** Lengths are cut into fixed ranges, each too narrow for an option to stand out by these margins or the default. */
class Ranges {
  private readonly margins: readonly Margin[];
  private readonly starts = [1];

  constructor(margins: readonly Margin[]) {
    this.margins = [LONG_ANSWER, ...margins];
  }

  /** It is the same after any change to a distractor, and after a change to the answer that keeps it in the range. */
  around(answer: number): Interval {
    const { starts, margins } = this;
    for (let low = starts.at(-1) as number; low <= Math.max(1, answer); low = starts.at(-1) as number)
      starts.push(1 + minimum(margins.map((margin) => longestBeside(low, margin))));
    const index = lastAtMost(starts, answer);
    return [starts[index] as number, (starts[index + 1] as number) - 1];
  }

  isEven(lengths: readonly number[]): boolean {
    const longest = maximum(lengths);
    const shortest = minimum(lengths);
    return !this.margins.some((margin) => standsOut(longest, shortest, margin));
  }
}

const rangesFor = cached((margins: readonly Margin[]) => new Ranges(margins));

/**
 * An answer that is never the longest is a give-away too, so each question's rank is drawn from its stem. A rank that
 * is one standard deviation ahead takes no more questions, so the targets of a quiz never form a pattern.
 * The options' texts, the order of the questions and the file's path play no part.
 */
function drawRanks(quiz: Quiz): Map<number, number> {
  const seed = (quiz.lesson ?? quiz.title)?.value ?? '';
  const draws = quiz.answerable
    .map((question) => ({
      question,
      count: ordinaryOptions(question).length,
      hash: hashText(`${seed} ${foldText(question.question?.value ?? '')}`),
    }))
    .sort((a, b) => a.hash - b.hash);
  // By rank. 0 stands for the shortest, which the last rank feeds too.
  const expected: number[] = [];
  for (const { count } of draws)
    for (let rank = 0; count > 1 && rank <= count; rank++) expected[rank] = (expected[rank] ?? 0) + 1 / count;
  const room = expected.map((due) => Math.max(1, Math.floor(due + Math.sqrt(due))));

  const ranks = new Map<number, number>();
  draws.forEach(({ question, count, hash }, index) => {
    if (count < 2) return;
    // Questions with the same stem would otherwise get the same rank, one after another.
    const start =
      (index > 0 && hash === draws[index - 1]?.hash ? hashText(`${hash} ${index}`) : hash) % count;
    let rank = 1 + start;
    for (let step = 0; step < count; step++) {
      const next = 1 + ((start + step) % count);
      if ((room[next] ?? 0) <= 0 || (next === count && (room[0] ?? 0) <= 0)) continue;
      rank = next;
      break;
    }
    room[rank] = (room[rank] ?? 0) - 1;
    if (rank === count) room[0] = (room[0] ?? 0) - 1;
    ranks.set(question.index, rank);
  });
  return ranks;
}

/** By the question's index. In a file of several quizzes, each has a draw of its own, as a rule sees it. */
const ranksIn = cached((quiz: Quiz): ReadonlyMap<number, number> => {
  const ofParts = quiz.parts?.flatMap((one) =>
    [...drawRanks(one)].map(([index, rank]) => [index + (one.part?.offset ?? 0), rank] as const),
  );
  return ofParts ? new Map(ofParts) : drawRanks(quiz);
});

/**
 * `margins` are the project's own: no option may stand out by any of them, nor by the default. There is no target
 * where the answer, or every distractor, only refers to other options.
 */
export function lengthTarget(
  quiz: Quiz,
  question: AnswerableQuestion,
  margins: readonly Margin[],
): LengthTarget | undefined {
  const options = ordinaryOptions(question);
  if (options.length < 2 || !options.includes(question.answer)) return undefined;
  const length = rangesFor(margins).around(lengthsIn(question).answer);
  const rank = length[1] - length[0] >= 2 ? ranksIn(quiz).get(question.index) : undefined;
  const ordinary = options.length < question.options.value.length && new Set(options);
  const exempt = ordinary ? question.options.value.filter((option) => !ordinary.has(option)) : [];
  return { options, exempt, length, rank };
}

/** Whether the answer has its rank, and no option stands out from another. */
export function meetsTarget(
  question: AnswerableQuestion,
  { options, rank }: LengthTarget,
  margins: readonly Margin[],
): boolean {
  const { all, answer } = lengthsIn(question);
  const lengths = options.map(({ index }) => all[index] ?? 0);
  if (!rangesFor(margins).isEven(lengths)) return false;
  return (
    rank === undefined ||
    (lengths.filter((other) => other > answer).length === rank - 1 &&
      lengths.filter((other) => other === answer).length === 1)
  );
}

export const rangeText = ({ length: [low, high] }: LengthTarget): string =>
  low === high ? `${low}` : `${low} to ${high}`;

/** "second longest". */
export const rankText = ({ rank, options }: LengthTarget): string | undefined =>
  rank === undefined ? undefined : rank === options.length ? 'shortest' : rankName(rank);

/** The unit of length, with a word on wide characters where these options have some. */
export function lengthUnit(options: readonly Option[]): string {
  const hasWide = options.some(({ value }) => textLength(value) > value.length);
  return hasWide ? 'characters (a wide one counts 2)' : 'characters';
}

/** "make every option 41 to 51 characters long, with the answer the second longest". */
export function targetText(target: LengthTarget): string {
  const exempt = target.exempt.slice(0, 3).map(({ value }) => quote(value));
  const but = exempt.length > 0 ? ` but ${listOf(exempt, 'and')}` : '';
  const unit = lengthUnit(target.options).replace('characters', 'characters long');
  const rank = rankText(target);
  const placing = rank ? `, with the answer the ${rank}${but && ' of them'}` : '';
  return `make every option${but} ${rangeText(target)} ${unit}${placing}`;
}

/** What to do where there is no target. */
export const REPLACE_REFERENCES = 'replace the options that only refer to other options with real ones';

/** Of the questions behind a finding about length, those that a rewrite should change. Never none. */
export function withWorkLeft(
  quiz: Quiz,
  questions: readonly AnswerableQuestion[],
  margins: readonly Margin[],
): readonly AnswerableQuestion[] {
  const targets = questions.map((question) => lengthTarget(quiz, question, margins));
  const unmet = questions.filter(
    (question, index) => targets[index] && !meetsTarget(question, targets[index], margins),
  );
  const withNoTarget = questions.filter((_, index) => !targets[index]);
  return [unmet, withNoTarget].find((some) => some.length > 0) ?? questions;
}
