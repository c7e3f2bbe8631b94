// The differences between two revisions of one question.
import { foldText } from '../language/fold.js';
import { slotName, withoutOwnLabels } from '../language/slots/labels.js';
import { optionReferences } from '../language/slots/options.js';
import { textLength } from '../language/width.js';
import { tokenize } from '../language/words/tokens.js';
import { questionText } from '../model/question.js';
import type { Question } from '../model/quiz.js';
import { groupBy } from '../util/group-by.js';
import { listOf, plural, quote } from '../util/phrase.js';
import {
  type ComparedOption,
  type ComparedQuestion,
  judgeAnswers,
  notAmong,
  type Rewording,
} from './answers.js';
import { isOpposite } from './polarity.js';
import type { Difference } from './types.js';
import { cutEnd, saysTheSame } from './wording.js';

function compared(question: Question): ComparedQuestion {
  const written = questionText(question);
  const texts = (withoutOwnLabels(written.options) ?? written.options).map(foldText);
  const meanings = [...texts];
  const keyed = new Set(question.answers.map(({ index }) => index));
  // "Both A and C" stands for the options that it names, so it is another answer once they have moved.
  for (const { index, kind, slots, certain } of optionReferences(written)) {
    if (kind !== 'combination' || !certain) continue;
    const named = slots.map(({ slot }) => texts[slot] ?? '').sort();
    const labels = new Set(slots.map(({ label }) => label.toLowerCase()));
    const words = tokenize(texts[index] ?? '').filter((word) => !labels.has(word));
    meanings[index] = [...words, ...named].join(' ');
    if (keyed.has(index)) for (const { slot } of slots) keyed.add(slot);
  }
  const options = written.options.map((value, index) => ({
    index,
    value,
    text: meanings[index] ?? '',
    isAnswer: keyed.has(index),
  }));
  return {
    stem: foldText(written.stem ?? ''),
    options,
    answers: options.filter(({ isAnswer }) => isAnswer),
    distractors: options.filter(({ isAnswer }) => !isAnswer),
  };
}

const values = (options: readonly ComparedOption[]): string[] => options.map(({ value }) => value);
const slots = ({ answers }: Question): string =>
  listOf(
    answers.map(({ index }) => slotName(index)),
    'and',
  );

/** An answer that lost this share of its length was shortened. */
const SHORTENED_BY = 0.25;
const WORDS_BEFORE_CUT = /\S{0,24}(?:\s\S{1,24}){0,2}$/u;

function rewordingSummary([old, now]: Rewording): string {
  if (cutEnd(old.text, now.text))
    return `the answer was cut short after ${quote(WORDS_BEFORE_CUT.exec(now.text.slice(-80))?.[0] ?? '', 80)}`;
  const isShorter = textLength(now.text) <= (1 - SHORTENED_BY) * textLength(old.text);
  return `the answer was ${isShorter ? 'shortened' : 'reworded'}`;
}

/** For each option that is on both sides, its old and its new self, in the new order. */
function survivors(
  before: ComparedQuestion,
  after: ComparedQuestion,
  reworded: readonly Rewording[],
): Rewording[] {
  const olds = groupBy(before.options.toReversed(), ({ text }) => text);
  const rewordedFrom = new Map(reworded.map(([old, now]) => [now, old]));
  return after.options.flatMap((now): Rewording[] => {
    const old = rewordedFrom.get(now) ?? olds.get(now.text)?.pop();
    return old ? [[old, now]] : [];
  });
}

function editSummary(removed: number, added: number): string {
  const rewritten = Math.min(removed, added);
  const counts = { rewritten, removed: removed - rewritten, added: added - rewritten };
  const parts = Object.entries(counts).filter(([, count]) => count > 0);
  return listOf(
    parts.map(([verb, count]) => `${plural(count, 'distractor was', 'distractors were')} ${verb}`),
    'and',
  );
}

function isUnchanged(a: Question, b: Question): boolean {
  const key = ({ question, options, answers }: Question): string =>
    JSON.stringify([
      question?.value,
      options?.value.map(({ value }) => value),
      answers.map(({ index }) => index),
    ]);
  return key(a) === key(b);
}

/** With `isShuffled`, the order of the options means nothing. Pointers lead into `newer`. */
export function differencesOf(older: Question, newer: Question, isShuffled = false): Difference[] {
  if (isUnchanged(older, newer)) return [];
  const [before, after] = [compared(older), compared(newer)];
  const list = newer.options?.pointer ?? newer.pointer;
  const pointerOf = ({ index }: ComparedOption): string => newer.options?.value[index]?.pointer ?? list;
  const differences: Difference[] = [];

  const hasAnswer = before.answers.length + after.answers.length > 0;
  const verdict = hasAnswer ? judgeAnswers(before, after) : { reworded: [] };
  const reworded = 'reworded' in verdict ? verdict.reworded : [];
  if ('change' in verdict) {
    // The place is the line that the change touched, so that a pull request shows the notice.
    const [gained] = notAmong(after.answers, before.answers);
    const isSameSlot = slots(older) === slots(newer);
    const key = newer.correct?.pointer;
    differences.push({
      kind: 'answer-changed',
      pointer: gained && (isSameSlot || !key) ? pointerOf(gained) : (key ?? newer.pointer),
      summary: verdict.change,
      before: values(before.answers),
      after: values(after.answers),
    });
  }
  for (const [old, now] of reworded.filter(([a, b]) => a.value !== b.value))
    differences.push({
      kind: 'answer-reworded',
      pointer: pointerOf(now),
      summary: rewordingSummary([old, now]),
      before: [old.value],
      after: [now.value],
      keepsMeaning: saysTheSame(old.text, now.text),
    });

  if (before.stem !== after.stem)
    differences.push({
      kind: 'question-reworded',
      pointer: newer.question?.pointer ?? newer.pointer,
      summary: `the question was reworded${isOpposite(before.stem, after.stem) ? ', and may now ask the opposite' : ''}`,
      before: [before.stem],
      after: [after.stem],
      keepsMeaning: saysTheSame(before.stem, after.stem),
    });

  if (!older.options || !newer.options) return differences;
  const pairs = survivors(before, after, reworded);
  const kept = new Set(pairs.flat());
  const onlyIn = (question: ComparedQuestion, other: ComparedQuestion): ComparedOption[] => {
    const written = new Set(values(other.options.filter((one) => !kept.has(one))));
    return question.distractors.filter((one) => !kept.has(one) && !written.has(one.value));
  };
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  if (removed.length + added.length > 0)
    differences.push({
      kind: 'options-edited',
      pointer: list,
      summary: editSummary(removed.length, added.length),
      before: values(removed),
      after: values(added),
      keepsMeaning: removed.length === added.length && haveSameMeanings(removed, added),
    });

  const isOutOfOrder = pairs.some(([old], at) => old.index < (pairs[at - 1]?.[0].index ?? 0));
  const hasAnswerMoved = pairs.some(([old, now]) => old.isAnswer && now.isAnswer && old.index !== now.index);
  if (!isShuffled && (isOutOfOrder || (hasAnswerMoved && before.options.length === after.options.length)))
    differences.push({
      kind: 'options-reordered',
      pointer: list,
      summary: `the options were reordered${slots(older) !== slots(newer) && 'reworded' in verdict ? `; the answer moved from ${slots(older)} to ${slots(newer)}` : ''}`,
      keepsMeaning: true,
    });
  return differences;
}

/** Comparing each with each is quadratic. */
const MAX_TO_MATCH = 8;

const haveSameMeanings = (olds: readonly ComparedOption[], news: readonly ComparedOption[]): boolean =>
  olds.length <= MAX_TO_MATCH && olds.every((old) => news.some((now) => saysTheSame(old.text, now.text)));
