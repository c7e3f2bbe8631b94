import type { QuestionText } from '../text/slot-options.js';
import { namesSlotByPosition } from '../text/slot-references.js';
import { isObject } from './json.js';
import type { AnswerableQuestion, ExtraField, Question } from './quiz.js';
import type { Edit } from './rule.js';

// These are matched against a key's words: `optionsZh` and `options_zh` are both "options zh".
const OPTIONS = /\b(?:options?|opts|choices?|alternatives?|answers|distractors?)\b/;
const REMARKS = /\b(?:feedbacks?|explanations?|rationales?|reasons?|why|weights|scores|correct)\b/;
const ANSWER = /\b(?:correct|answers?|solution|key|right|wrong|index|idx|options?|choices?|distractors?)\b/;
const ARRANGEMENT = /\b(?:order|labels?|letters?|positions?|index|indexes|indices)\b/;
const ONE_SLOT = /\b(?:option|choice|answer|feedback|explanation|rationale) (?:[a-h]|\d)\b/;
const ABOUT_THE_QUESTION =
  /\b(?:tags?|keywords?|topics?|categories|concepts|skills|objectives|outcomes|standards|prerequisites|references?|refs|sources?|links?|resources|authors?|reviewers|related|languages)\b/;
const SLOT_NAME = /^\(?[a-h\d][.)]?$/i;

const wordsOf = (key: string): string =>
  key
    .replace(/([a-z])(?=[A-Z\d])/g, '$1 ')
    .replace(/[_-]/g, ' ')
    .toLowerCase();

const isSlotName = (value: unknown): boolean =>
  Number.isInteger(value) || (typeof value === 'string' && SLOT_NAME.test(value));

type Verdict = 'parallel' | 'doubtful' | 'unrelated';

function judgeList(words: string, list: readonly unknown[], optionCount: number): Verdict {
  if (list.length === 0) return 'unrelated';
  const perOption = OPTIONS.test(words) || REMARKS.test(words);
  const sameLength = list.length === optionCount;
  if (perOption) {
    const holdsIndexes = /\b(?:correct|answers?)\b/.test(words) && list.every(isSlotName);
    return sameLength && !holdsIndexes && !ARRANGEMENT.test(words) ? 'parallel' : 'doubtful';
  }
  if (ABOUT_THE_QUESTION.test(words)) return 'unrelated';
  if (sameLength || (ANSWER.test(words) && list.every(isSlotName))) return 'doubtful';
  return list.some((entry) => judge('', entry, optionCount) !== 'unrelated') ? 'doubtful' : 'unrelated';
}

function judge(key: string, value: unknown, optionCount: number): Verdict {
  const words = wordsOf(key);
  if (Array.isArray(value)) return judgeList(words, value, optionCount);
  if (isObject(value)) {
    // Feedback by letter, or a translation of the whole question: `{ "zh": { "options": […] } }`.
    const perOption = Object.entries(value).some(
      ([name, inner]) =>
        SLOT_NAME.test(name) ||
        judge(name, inner, optionCount) !== 'unrelated' ||
        (OPTIONS.test(words) && Array.isArray(inner)),
    );
    return perOption ? 'doubtful' : 'unrelated';
  }
  const isSecondIndex = ANSWER.test(words) && isSlotName(value);
  const isJoinedList = typeof value === 'string' && /^(?:options|choices)\b/.test(words);
  return isSecondIndex || isJoinedList || ONE_SLOT.test(words) ? 'doubtful' : 'unrelated';
}

/**
 * The question's extra keys that hold something for each option. The `parallel` ones move with the options.
 * The `doubtful` ones may depend on the order but can't be moved safely: leave such a question alone.
 */
export function parallelLists(question: Question): { parallel: ExtraField[]; doubtful: ExtraField[] } {
  const lists = { parallel: [] as ExtraField[], doubtful: [] as ExtraField[] };
  for (const field of question.extra) {
    const verdict = judge(field.key, field.value, question.options?.value.length ?? 0);
    if (verdict !== 'unrelated') lists[verdict].push(field);
  }
  return lists;
}

/**
 * The edits that put the options in `order` (their present indexes, in the new order), with `correct` and the
 * parallel lists following.
 */
export function reorderOptions(question: AnswerableQuestion, order: readonly number[]): Edit[] {
  const reorder = ({ pointer }: { pointer: string }): Edit => ({ op: 'reorder', pointer, order });
  const { pointer, value: before } = question.correct;
  const value = order.indexOf(before);
  const follow: Edit[] = value === before ? [] : [{ op: 'set', pointer, value }];
  return [reorder(question.options), ...follow, ...parallelLists(question).parallel.map(reorder)];
}

/** The question's own text, and each other wording that it holds inline: `optionsZh`, `explanationZh`. */
export function wordingsOf(question: Question): QuestionText[] {
  const textsIn = (value: unknown): string[] => [value].flat().filter((entry) => typeof entry === 'string');
  const own = {
    stem: question.question?.value,
    options: question.options?.value.map(({ value }) => value) ?? [],
    explanation: question.explanation?.value,
  };
  const { parallel } = parallelLists(question);
  const lists = parallel.map(({ value }) => ({ ...own, options: textsIn(value) }));
  const remarks = textsIn(
    question.extra.flatMap((field) => (parallel.includes(field) ? [] : field.value)),
  ).join('\n');
  return [own, ...lists, ...(remarks ? [{ ...own, explanation: remarks }] : [])];
}

/** Whether any wording names a slot, other than by an option such as "All of the above". */
export function namesSlot(question: Question): boolean {
  return wordingsOf(question).some(namesSlotByPosition);
}

/**
 * The edits that put the options in `order`, with `correct` and parallel lists following. Undefined where the
 * question names a slot, or has other data that may depend on the order.
 */
export function moveOptions(question: AnswerableQuestion, order: readonly number[]): Edit[] | undefined {
  return parallelLists(question).doubtful.length > 0 || namesSlot(question)
    ? undefined
    : reorderOptions(question, order);
}
