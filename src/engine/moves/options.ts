import { numericOrder } from '../../language/numbers.js';
import { explanationReference } from '../../language/slots/mentions.js';
import { type QuestionText, referencesIn } from '../../language/slots/options.js';
import { orderDependence } from '../../language/slots/references.js';
import { childPointer } from '../../model/pointer.js';
import { answerSlots, type KeyedQuestion, questionText } from '../../model/question.js';
import type { AnswerableQuestion, ExtraField, Quiz } from '../../model/quiz.js';
import type { Refusal } from '../../model/refusal.js';
import type { Edit } from '../../model/rule.js';
import { cached } from '../../util/cache.js';
import { quote } from '../../util/phrase.js';
import { forbidsShuffle, isParallel, proseIn, proseInUnmapped } from './extra-keys.js';

const REASONS = {
  label: 'the options have typed labels',
  option: 'an option refers to another',
  explanation: 'the explanation names a slot',
  stem: 'the question names a slot',
};

/** Each key costs a pass over the question's text. */
const MAX_EXTRA_KEYS = 200;

const keyRefusal = (field: ExtraField, owner: string): Refusal => ({
  reason: forbidsShuffle(field)
    ? `${owner} has ${quote(field.key)}: false`
    : `${owner} has ${quote(field.key)}, which may depend on the order`,
});

/** Why the quiz's top-level keys forbid every move, if they do. Cached, since each question asks. */
export const quizRefusal = cached((extra: Quiz['extra']): Refusal | undefined => {
  const namesSlot = (explanation: string): boolean =>
    explanationReference({ options: ['', '', '', ''], explanation }) !== undefined;
  const field = extra.find(({ key, value }) => proseIn(key, value)?.some(namesSlot) ?? true);
  return field && keyRefusal(field, 'the quiz');
});

/** An option such as "All of the above" may stay after the same options, or go last. */
function wordingRefusal(wording: QuestionText, order?: readonly number[]): Refusal | undefined {
  const references = referencesIn(wording);
  const place = orderDependence(wording);
  if (place) return { reason: REASONS[place] };
  if (references.every(({ index }, at) => order?.at(at - references.length) === index)) return undefined;
  const passed = references.find(
    ({ index }) => order?.[index] !== index || order.slice(0, index).some((other) => other > index),
  );
  return passed && { reason: `${quote(passed.text)} depends on its place` };
}

/** A scale may close with something else, such as "It varies". Two numbers are in order either way. */
function isScale(options: readonly string[]): boolean {
  const scale = numericOrder(options) ? options : options.slice(0, -1);
  return scale.length > 2 && numericOrder(scale) === 'ordered';
}

/**
 * Why the options must not be put in `order` (their present indexes, in the new order), or undefined where they
 * may. With no `order`, it answers for any order, as a shuffle needs.
 */
export function refusalToMove(
  question: KeyedQuestion,
  quizExtra: Quiz['extra'],
  order?: readonly number[],
): Refusal | undefined {
  const own = questionText(question);
  const { options } = own;
  const refusal = quizRefusal(quizExtra) ?? wordingRefusal(own, order);
  if (refusal) return refusal;
  if (question.extra.length > MAX_EXTRA_KEYS)
    return { reason: `the question has over ${MAX_EXTRA_KEYS} extra keys` };
  for (const field of question.extra) {
    const list =
      isParallel(field, options.length) &&
      (field.value as unknown[]).map((entry) => (typeof entry === 'string' ? entry : ''));
    const prose = list || (proseIn(field.key, field.value, options.length) ?? proseInUnmapped(field));
    if (!prose) return keyRefusal(field, 'the question');
    // A list may hold remarks, so it is also read as prose, without entries such as "All of the above".
    const referring = new Set(list ? referencesIn({ options: list }).map(({ index }) => index) : []);
    const explanation = prose.filter((_, index) => !referring.has(index)).join('\n');
    if (list && wordingRefusal({ stem: own.stem, options: list }, order))
      return { reason: `an entry of ${quote(field.key)} depends on its place` };
    if (explanation && orderDependence({ ...own, explanation }))
      return { reason: `${quote(field.key)} names a slot` };
  }
  return !order && isScale(options) ? { reason: 'the options are numbers in order' } : undefined;
}

/** The order in which two options change places. */
export const swapOrder = ({ options }: AnswerableQuestion, a: number, b: number): number[] =>
  options.value.map((_, at) => (at === a ? b : at === b ? a : at));

/** The edits that put the options in `order`, with `correct` and the parallel lists following. */
export function reorderOptions(question: KeyedQuestion, order: readonly number[]): Edit[] {
  const reorder = ({ pointer }: { pointer: string }): Edit => ({ op: 'reorder', pointer, order });
  const before = answerSlots(question);
  const after = before.map((slot) => order.indexOf(slot)).sort((a, b) => a - b);
  const [pointer, value] = [childPointer(question.pointer, 'correct'), after.length === 1 ? after[0] : after];
  const follow: Edit[] = after.join() === before.join() ? [] : [{ op: 'set', pointer, value }];
  const parallel = question.extra.filter((field) => isParallel(field, question.options.value.length));
  return [reorder(question.options), ...follow, ...parallel.map(reorder)];
}

/**
 * The edits that put the options in `order`, with `correct` and parallel lists following. Undefined where the
 * question names a slot, or has other data that may depend on the order.
 */
export function moveOptions(question: AnswerableQuestion, order: readonly number[]): Edit[] | undefined {
  // A copy, since a plugin may have changed its object since it was analysed.
  return refusalToMove({ ...question }, [], order) ? undefined : reorderOptions(question, order);
}
