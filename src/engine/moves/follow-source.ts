// With `--since`, the commit shows how a source's options moved. A translation can then follow with no guessing.
import { foldText } from '../../language/fold.js';
import { hasTypedLabels, labelsIn } from '../../language/slots/labels.js';
import { explanationReference } from '../../language/slots/mentions.js';
import { referencesIn } from '../../language/slots/options.js';
import { lettersIn } from '../../language/slots/references.js';
import { looksCountedFromOne } from '../../model/counting.js';
import { pairRevisions } from '../../model/pairing.js';
import { isAnswerable, questionText } from '../../model/question.js';
import type { AnswerableQuestion, Field, Question, Quiz } from '../../model/quiz.js';
import { isRefusal, type Refusal } from '../../model/refusal.js';
import type { Fix } from '../../model/rule.js';
import { type TranslatedQuestion, translatedQuestions } from '../../model/translation.js';
import { ifReadable, type Linter } from '../linter.js';
import type { ProjectFile } from '../snapshot.js';
import { unwritableReasons } from '../writable.js';
import { refusalToMove, reorderOptions } from './options.js';

/** How a source's question has changed since the commit. */
interface Reorder {
  readonly order: readonly number[];
  readonly names: ReadonlySet<string>;
}

const textsOf = ({ options }: AnswerableQuestion): string[] =>
  options.value.map(({ value }) => foldText(value));

/** For each option, the index that it had before. Undefined unless the options and the answer are the same texts. */
function formerIndexes(before: Question, after: Question): number[] | undefined {
  if (!isAnswerable(before) || !isAnswerable(after)) return undefined;
  const indexes = new Map(textsOf(before).map((text, index) => [text, index]));
  const order = textsOf(after).map((text) => indexes.get(text) ?? -1);
  const isPermutation = !order.includes(-1) && new Set(order).size === before.options.value.length;
  return isPermutation && order.length === indexes.size && order[after.answer.index] === before.answer.index
    ? order
    : undefined;
}

const hasMoves = (order: readonly number[]): boolean => order.some((from, to) => from !== to);

function isInStep({ source, question, mismatch, misorder }: TranslatedQuestion): boolean {
  return (
    source.options?.value.length === question.options?.value.length &&
    source.answer?.index === question.answer?.index &&
    source.stage?.value === question.stage?.value &&
    !misorder() &&
    !mismatch()
  );
}

const proseLetters = ({ question, explanation }: Question): string =>
  [...lettersIn([question?.value ?? '', explanation?.value ?? ''])].sort().join();

/**
 * The letters that are names, as in "the matrix A". The source shows that: it has them too, it plainly names no
 * slot, and its author moved the options and left the letters as they were.
 */
function namesIn(before: Question, after: Question): ReadonlySet<string> {
  const text = questionText(before);
  const mayBeSlots =
    proseLetters(before) !== proseLetters(after) ||
    explanationReference(text) !== undefined ||
    referencesIn(text).some(({ kind }) => kind === 'combination' || kind === 'name');
  return lettersIn(mayBeSlots ? [] : [text.stem ?? '', text.explanation ?? '', ...text.options]);
}

/** `refusalToMove`, without the doubts that the source's own move has settled. */
function refusalToFollow(
  question: AnswerableQuestion,
  quiz: Quiz,
  { order, names }: Reorder,
): Refusal | undefined {
  const refusal = refusalToMove(question, quiz.extra, order);
  if (!refusal || explanationReference(questionText(question))) return refusal;
  const withoutNames = <Text extends Field<string>>(field: Text): Text => ({
    ...field,
    value: field.value.replace(/(?<![A-Za-z])[A-Ha-h](?![A-Za-z])/g, (letter) =>
      names.has(letter) ? 'X' : letter,
    ),
  });
  const last = order.length - 1;
  // What may mean "none of these" is as true as before where it stays last.
  const options = question.options.value
    .map(withoutNames)
    .map((option) =>
      option.index === last && order[last] === last && labelsIn(option.value).length === 0
        ? { ...option, value: 'X' }
        : option,
    );
  const settled = {
    ...question,
    question: question.question && withoutNames(question.question),
    explanation: question.explanation && withoutNames(question.explanation),
    options: { ...question.options, value: options },
  };
  return hasTypedLabels(textsOf(question)) ? refusal : refusalToMove(settled, quiz.extra, order);
}

/** A quiz whose order of options means something, and can be trusted. */
function soundQuiz(linter: Linter, path: string): Quiz | undefined {
  const file = linter.files.get(path);
  const parsed = file && ifReadable(() => linter.parse(file));
  const quiz = parsed?.document.faults().length === 0 ? parsed.quiz : undefined;
  return quiz && !quiz.isShuffled && !looksCountedFromOne(quiz) ? quiz : undefined;
}

/** The order that each reordered question has now, by the question as it was. */
function reordersBetween(before: Quiz, after: Quiz): Map<Question, Reorder> {
  const orders = new Map<Question, Reorder>();
  pairRevisions(before.questions, after.questions).forEach((index, at) => {
    const [old, question] = [before.questions[index ?? -1], after.questions[at]];
    const order = old && question && formerIndexes(old, question);
    if (order && hasMoves(order)) orders.set(old, { order, names: namesIn(old, question) });
  });
  return orders;
}

/**
 * The fix for each question of a translation that was in step at the `--since` commit, has kept its options since,
 * and whose source's options were only reordered.
 */
export function fixesToFollow(linter: Linter, file: ProjectFile): Map<Question, Fix | Refusal> {
  const fixes = new Map<Question, Fix | Refusal>();
  if (!linter.base || !file.translation) return fixes;
  const base = linter.base();
  const [oldSource, source] = [base, linter].map((at) => soundQuiz(at, file.translation?.source ?? ''));
  const orders = oldSource && source && reordersBetween(oldSource, source);
  if (!orders?.size) return fixes;
  const [oldQuiz, quiz] = [base, linter].map((at) => soundQuiz(at, file.path));
  if (!oldSource || !oldQuiz || !quiz) return fixes;
  pairRevisions(oldQuiz.questions, quiz.questions).forEach((index, at) => {
    const [old, question] = [oldQuiz.questions[index ?? -1], quiz.questions[at]];
    const pair = old && translatedQuestions(oldSource, oldQuiz).get(old);
    const reorder = pair && orders.get(pair.source);
    if (!reorder || !question || !isAnswerable(question) || !isInStep(pair)) return;
    const ownOrder = formerIndexes(old, question);
    if (!ownOrder || hasMoves(ownOrder)) return;
    fixes.set(
      question,
      refusalToFollow(question, quiz, reorder) ?? {
        description: "reorder the options as the source's were",
        safe: true,
        edits: reorderOptions(question, reorder.order),
      },
    );
  });
  const edits = [...fixes.values()].map((fix) => (isRefusal(fix) ? [] : fix.edits));
  const reasons = unwritableReasons(linter.parse(file).document, edits);
  return new Map(
    [...fixes].map(([question, fix], at) => [question, reasons[at] ? { reason: reasons[at] } : fix]),
  );
}
