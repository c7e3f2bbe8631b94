import { foldText } from '../language/fold.js';
import { textLength } from '../language/width.js';
import { contentWords, tokenize } from '../language/words.js';
import type { AnswerableQuestion } from '../model/quiz.js';
import { hashText } from '../util/hash.js';
import { CUES, type View } from './cues.js';
import type { ReportSource } from './report-types.js';
import { sum } from './statistics.js';

export interface ItemOption {
  readonly text: string;
  readonly length: number;
  readonly tokens: readonly string[];
}

/** A question, measured once for every strategy. */
export interface Item {
  readonly question: AnswerableQuestion;
  readonly answer: number;
  readonly options: readonly ItemOption[];
  /** By cue id, the options that have the cue. A cue that all or none have is left out. */
  readonly cues: ReadonlyMap<string, readonly number[]>;
  /** Two questions that share a key are copies. */
  readonly copyKeys: readonly number[];
}

export interface Lesson {
  readonly source: ReportSource;
  readonly items: readonly Item[];
  /** Of the content alone, so that neither a file's name nor the working folder changes a figure. */
  readonly hash: number;
}

// Shorter sets, such as "True" and "False", are shared by questions that have nothing else in common.
const MIN_DISTINCTIVE_OPTIONS_LENGTH = 40;

/** A copy has the same answer, and the same question or the same options in any order. */
function copyKeys(question: AnswerableQuestion, options: readonly ItemOption[]): number[] {
  const hashOf = (text: string): number => hashText(foldText(text).toLowerCase());
  const hashes = options.map((option) => hashOf(option.text));
  const answer = hashes[question.answer.index];
  const keys = [`${answer}?${hashOf(question.question?.value ?? '')}`];
  if (sum(options, (option) => option.length) >= MIN_DISTINCTIVE_OPTIONS_LENGTH) {
    keys.push(`${answer}:${hashes.sort((a, b) => a - b).join()}`);
  }
  return keys.map(hashText);
}

function findCues(view: View): Map<string, number[]> {
  const cues = new Map<string, number[]>();
  for (const cue of CUES) {
    const has = cue.find(view);
    if (!has.includes(true) || !has.includes(false)) continue;
    const holders: number[] = [];
    for (let index = 0; index < has.length; index++) if (has[index]) holders.push(index);
    cues.set(cue.id, holders);
  }
  return cues;
}

export function readLesson(source: ReportSource): Lesson {
  const slotUses: number[] = [];
  let lastSlot: number | undefined;
  let content = '';
  const items = source.quiz.answerable.map((question): Item => {
    const stem = question.question?.value ?? '';
    const options = question.options.value.map(({ value }) => ({
      text: value,
      length: textLength(value),
      tokens: tokenize(value),
    }));
    const cues = findCues({
      questionWords: contentWords(tokenize(stem)),
      options: options.map(({ text, length, tokens }) => ({
        text,
        length,
        words: [...contentWords(tokens)],
      })),
      lastSlot,
      slotUses,
    });
    const answer = question.answer.index;
    const keys = copyKeys(question, options);
    lastSlot = answer;
    slotUses[answer] = (slotUses[answer] ?? 0) + 1;
    content += `${keys.join()}@${answer};`;
    return { question, answer, options, cues, copyKeys: keys };
  });
  return { source, items, hash: hashText(content) };
}

/** The first of each question's copies, less those with a copy among `excluded`. */
export function withoutCopies(items: readonly Item[], excluded: readonly Item[] = []): Item[] {
  const seen = new Set(excluded.flatMap((item) => item.copyKeys));
  return items.filter(({ copyKeys }) => {
    const isCopy = copyKeys.some((key) => seen.has(key));
    for (const key of copyKeys) seen.add(key);
    return !isCopy;
  });
}
