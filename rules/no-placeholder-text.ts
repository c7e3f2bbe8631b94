import { showsPicture } from '../src/language/pictures.js';
import { isOnlyDots, isPlaceholder } from '../src/language/placeholder.js';
import { referencesIn } from '../src/language/slots/options.js';
import { isTemplateLabel, isTemplateStem } from '../src/language/template-labels.js';
import { questionText } from '../src/model/question.js';
import { defineRule, type Field, type Finding, type Question, quote } from '../src/plugin.js';
import { repeats } from '../src/util/group-by.js';
import { sample } from './shared/examples.js';

const ABOUT_PLACEHOLDERS =
  /\b(?:todo|tbd|fixme|lorem|placeholder|dummy|filler|comments?|markers?|tags?|status|abbreviation|acronym)\b|注释|占位|コメント|주석/i;
const PICTURE_KEY = /image|img|picture|figure|diagram|photo|media/i;
const MAX_SLOT_NAME_LENGTH = 16;

const leftOver = ({ pointer, value }: Field<string>, noun: string): Finding => ({
  pointer,
  message: `the ${noun} is a placeholder: ${quote(value)}`,
  help: `write the ${noun}`,
});

const holdsPlaceholder = (field?: Field<string>): field is Field<string> =>
  field !== undefined && isPlaceholder(field.value);

/** A question may show "Sample answer 1" and "Sample answer 2", and ask for the better one. */
const isNamedIn = (stem: string, label: string): boolean => stem.toLowerCase().includes(label.toLowerCase());

const hasPicture = ({ question, extra }: Question): boolean =>
  showsPicture(question?.value ?? '') ||
  extra.some(({ key, value }) => PICTURE_KEY.test(key) && Boolean(value));

function unwrittenOptions({ question, options }: Question): Finding[] {
  // `...` is an answer in Python and JavaScript, and "TODO" is one in a question about comments.
  const unwritten = options?.value.filter(({ value }) => isPlaceholder(value) && !isOnlyDots(value)) ?? [];
  const stem = question?.value ?? '';
  // "Todo" is Spanish and Portuguese for "all".
  const isWord = unwritten.every(({ value }) => /^[Tt]odo\.?$/.test(value));
  const isSubject = isWord || (!isPlaceholder(stem) && ABOUT_PLACEHOLDERS.test(stem));
  const repeated = repeats(unwritten, ({ value }) => value).length > 0;
  return unwritten
    .filter(({ value }) => repeated || (isTemplateLabel(value) ? !isNamedIn(stem, value) : !isSubject))
    .map((option) => leftOver(option, 'option'));
}

function slotNamesOnly(question: Question): Finding | undefined {
  const { options } = question;
  if (!options || options.value.some(({ value }) => value.length > MAX_SLOT_NAME_LENGTH)) return undefined;
  const [first, second, third] = referencesIn(questionText(question));
  if (first?.kind !== 'name' || !first.certain || !second || hasPicture(question)) return undefined;
  return {
    pointer: options.pointer,
    atKey: true,
    message: `the options are only the names of their slots: ${quote(first.text)}, ${quote(second.text)}${third ? ', …' : ''}`,
    help: 'write the options',
  };
}

export default defineRule({
  id: 'no-placeholder-text',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'Text from a template was never replaced.',
    why: 'A field that is only `TODO`, a question that is only `...`, options `a`, `b`, `c`, `d`, labels such as "Placeholder question", "Wrong answer 2" or "无关答案1", and lorem ipsum reach learners as they are. Text that only mentions such a word passes, and so do letters that the question uses as names, or that label the parts of a picture.',
    bad: [{ ...sample, explanation: 'TODO' }],
    good: [sample],
  },
  *check({ quiz }) {
    if (holdsPlaceholder(quiz.lesson) && quiz.lesson.value !== quiz.folder)
      yield leftOver(quiz.lesson, 'lesson name');
    if (holdsPlaceholder(quiz.title)) yield leftOver(quiz.title, 'title');
    for (const question of quiz.questions) {
      const stem = question.question;
      if (stem && (isPlaceholder(stem.value) || isTemplateStem(stem.value))) yield leftOver(stem, 'question');
      if (question.options?.value.some(holdsPlaceholder)) yield* unwrittenOptions(question);
      const names = slotNamesOnly(question);
      if (names) yield names;
      if (holdsPlaceholder(question.explanation)) yield leftOver(question.explanation, 'explanation');
    }
  },
});
