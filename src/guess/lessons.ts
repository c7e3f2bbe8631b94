import { likelyCopyKeys } from '../language/copies.js';
import { partsOf } from '../model/parts.js';
import { questionText } from '../model/question.js';
import type { AnswerableQuestion } from '../model/quiz.js';
import { hashText } from '../util/hash.js';
import { CUES, type View } from './cues.js';
import type { ReportedQuiz } from './report-types.js';
import { viewsOf } from './view.js';

export interface MeasuredOption {
  readonly text: string;
  readonly length: number;
  readonly tokens: readonly string[];
}

/** A question, measured once for every strategy. */
export interface MeasuredQuestion {
  readonly parsed: AnswerableQuestion;
  readonly answer: number;
  readonly options: readonly MeasuredOption[];
  /** By cue id, the options that have the cue. A cue that all or none have is left out. */
  readonly cues: ReadonlyMap<string, readonly number[]>;
  /** Two questions that share a key are copies. */
  readonly copyKeys: readonly number[];
  /** The site shuffles its options, so its slots tell nothing. */
  readonly isShuffled: boolean;
}

export interface Lesson {
  readonly input: ReportedQuiz;
  readonly questions: readonly MeasuredQuestion[];
  /** The same questions, for each quiz of the file. */
  readonly quizzes: readonly (readonly MeasuredQuestion[])[];
  /** A hash of the content only, so that neither a file's name nor the working folder changes a figure. */
  readonly hash: number;
}

function findCues(view: View, isShuffled: boolean): Map<string, number[]> {
  const cues = new Map<string, number[]>();
  for (const cue of CUES) {
    if (isShuffled && cue.kind === 'position') continue;
    const has = view.has(cue);
    if (!has.includes(true) || !has.includes(false)) continue;
    const holders: number[] = [];
    for (let index = 0; index < has.length; index++) if (has[index]) holders.push(index);
    cues.set(cue.id, holders);
  }
  return cues;
}

function measure(answerable: readonly AnswerableQuestion[], isShuffled: boolean): MeasuredQuestion[] {
  return viewsOf(answerable).map((view, index) => {
    const parsed = answerable[index] as AnswerableQuestion;
    const cues = findCues(view, isShuffled);
    const options = view.options.map(({ text, tokens }, slot) => ({
      text,
      length: view.lengths[slot] ?? 0,
      tokens,
    }));
    const answer = parsed.answer.index;
    const copyKeys = likelyCopyKeys(questionText(parsed), answer).map(hashText);
    return { parsed, answer, options, cues, copyKeys, isShuffled };
  });
}

export function readLesson(input: ReportedQuiz): Lesson {
  const { quiz } = input;
  let end = 0;
  const quizzes = partsOf(quiz)
    .map(({ answerable: { length } }) =>
      measure(quiz.answerable.slice(end, (end += length)), quiz.isShuffled ?? false),
    )
    .filter(({ length }) => length > 0);
  const questions = quizzes.flat();
  const content = questions.map(({ copyKeys, answer }) => `${copyKeys.join()}@${answer};`).join('');
  return { input, questions, quizzes, hash: hashText(content) };
}

/** Keeps the first copy of each question, and drops any question that has a copy in `excluded`. */
export function withoutCopies(
  questions: readonly MeasuredQuestion[],
  excluded: readonly MeasuredQuestion[] = [],
): MeasuredQuestion[] {
  const seen = new Set(excluded.flatMap((question) => question.copyKeys));
  return questions.filter(({ copyKeys }) => {
    const isCopy = copyKeys.some((key) => seen.has(key));
    for (const key of copyKeys) seen.add(key);
    return !isCopy;
  });
}
