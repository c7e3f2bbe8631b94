import { refusalToMove, reorderOptions } from '../src/engine/moves/options.js';
import { referencesIn } from '../src/language/slots/options.js';
import { lettersIn, orderDependence } from '../src/language/slots/references.js';
import { isAnswerable, questionText } from '../src/model/question.js';
import { withhold } from '../src/model/refusal.js';
import {
  defineRule,
  type Finding,
  type Option,
  type OptionReference,
  plural,
  type Question,
  type Quiz,
  quote,
} from '../src/plugin.js';

/** "Neither of the above" and its like are short. */
const MAX_REFERENCE_LENGTH = 40;

const isOrdinary = (text: string, stem?: string): boolean =>
  text.length > MAX_REFERENCE_LENGTH || orderDependence({ stem, options: [text] }) !== 'option';

/** "All of the above (A, B, C)" means the items of the question, if the question sets out those letters. */
function isAboutStem({ index, kind }: OptionReference, { question, options }: Question): boolean {
  if (kind !== 'above') return false;
  const letters = [...lettersIn([options?.value[index]?.value ?? ''])];
  if (letters.length < 2) return false;
  const inStem = lettersIn([question?.value ?? '']);
  return letters.every((letter) => inStem.has(letter));
}

function notLast(
  quiz: Quiz,
  question: Question,
  options: readonly Option[],
  references: readonly OptionReference[],
): Finding | undefined {
  const above = references.find(({ kind }) => kind === 'above');
  const option = above && options[above.index];
  if (!option) return undefined;
  const referring = new Set(references.map(({ index }) => index));
  const ordinary = options.filter(({ index }) => !referring.has(index));
  const after = ordinary.filter(
    ({ index, value }) => index > option.index && isOrdinary(value, question.question?.value),
  );
  if (!after[0]) return undefined;
  const finding = {
    pointer: option.pointer,
    variant: 'not-last',
    message: `${quote(above.text.trim())} has ${plural(after.length, 'ordinary option')} after it, which it doesn't cover`,
    help: 'move it to the end, and keep "correct" on the same answer',
    related: [{ pointer: after[0].pointer, message: 'comes after it' }],
  };
  // "A, B, all of the above, C" may be meant as it stands, with C false.
  if (question.answer === option && ordinary.filter(({ index }) => index < option.index).length > 1)
    return withhold(finding, 'it is the answer, and may not be true of the options after it');
  if (!isAnswerable(question)) return withhold(finding, '"correct" names no option');
  const order = [...ordinary, ...references].map(({ index }) => index);
  const refusal = refusalToMove(question, quiz.extra, order);
  if (refusal) return withhold(finding, refusal.reason);
  const edits = reorderOptions(question, order);
  return { ...finding, fix: { description: 'move it after the ordinary options', safe: false, edits } };
}

function wrongSlot(
  { index, text, slots, certain }: OptionReference,
  options: readonly Option[],
): Finding | undefined {
  const wrong = slots.find(({ slot }) => slot === index || slot >= options.length);
  const option = options[index];
  if (!certain || !wrong || !option) return undefined;
  const isItself = wrong.slot === index;
  return {
    pointer: option.pointer,
    variant: isItself ? 'names-itself' : 'missing-slot',
    message: isItself
      ? `${quote(text.trim())} names itself: it is option ${wrong.label}`
      : `${quote(text.trim())} names option ${wrong.label}, but there are only ${options.length} options`,
    help: 'the options may have been moved or removed since; say in words which ones it means',
  };
}

/** A site that shuffles may have a key, such as `answerIndex`, for the questions that it must not. */
const mayKeepOrder = ({ extra }: Question): boolean =>
  extra.some(({ key }) => /index|position|order|sort|shuffl|random|fixed|lock|pinned/i.test(key));

/** Where the site shuffles the options, no option can rely on its place or on that of another. */
function inShuffled({ index, kind, text, certain }: OptionReference, options: readonly Option[]): Finding[] {
  const option = options[index];
  if (!option || !certain || (kind !== 'above' && kind !== 'combination')) return [];
  return [
    {
      pointer: option.pointer,
      variant: 'shuffled',
      message: `${quote(text.trim())} relies on the order of the options, but the site shuffles them`,
      help:
        kind === 'above'
          ? 'use words that hold in any place, as in "All of these"'
          : 'say in words which options it means',
    },
  ];
}

const example = {
  stage: 'pre',
  question: 'What can make a cached page stale?',
  explanation: 'Each of them changes what the server would send.',
};

export default defineRule({
  id: 'valid-option-references',
  level: 'error',
  category: 'broken',
  docs: {
    summary: 'An option refers to other options that are not where it says.',
    why: '"All of the above" with ordinary options after it, and "Both B and C" in slot C, are what a careless shuffle leaves behind. They are recognised in English, Chinese, Japanese, Korean, Spanish, Portuguese, French, German and Russian. Letters that the question uses as names, such as matrices A and B, pass. In a format that is `shuffled`, each of them is a fault wherever it stands. The unsafe fix moves "all of the above" last, with `correct` following its answer, unless the question names another slot, or it is the answer and already follows two options.',
    bad: [{ ...example, options: ['An edit', 'All of the above', 'A deploy', 'A rollback'], correct: 1 }],
    good: [{ ...example, options: ['An edit', 'A deploy', 'A rollback', 'All of the above'], correct: 3 }],
  },
  *check({ quiz }) {
    for (const question of quiz.questions) {
      const options = question.options?.value;
      if (!options) continue;
      const references = referencesIn(questionText(question)).filter((one) => !isAboutStem(one, question));
      if (references.length === 0) continue;
      const findings = quiz.isShuffled
        ? references.flatMap((one) => (mayKeepOrder(question) ? [] : inShuffled(one, options)))
        : [notLast(quiz, question, options, references), ...references.map((one) => wrongSlot(one, options))];
      yield* findings.filter((finding) => finding !== undefined);
    }
  },
});
