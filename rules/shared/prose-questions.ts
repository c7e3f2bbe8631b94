import { normalLanguageCode } from '../../src/language/language-code.js';
import { type CatchAll, catchAllsOf } from '../../src/language/prose/catch-alls.js';
import { inEnglish } from '../../src/language/prose/english.js';
import {
  leadInsOf,
  proseOf,
  type ProseOption,
  type ProseQuestion,
  type ProseText,
} from '../../src/language/prose/prose.js';
import { hasWord } from '../../src/language/words/find.js';
import type { Field, Option, Question, Quiz } from '../../src/model/quiz.js';
import { cached } from '../../src/util/cache.js';

export type LocatedOption = ProseOption & Option;

/** A question as the item-writing rules read it: its prose, and the pointers to report. */
export interface LocatedQuestion extends ProseQuestion {
  readonly stem: ProseText & Field<string>;
  readonly options: readonly LocatedOption[];
  readonly optionsPointer: string;
  readonly answer: LocatedOption | undefined;
  readonly distractors: readonly LocatedOption[];
}

function readQuestion({ question, options, answer, pointer }: Question): LocatedQuestion | undefined {
  if (!question) return undefined;
  const stem = { ...question, prose: proseOf(question.value) };
  const read = options?.value.map((option) => ({ ...option, prose: proseOf(option.value) })) ?? [];
  return {
    stem,
    leadIns: leadInsOf(stem.prose),
    options: read,
    optionsPointer: options?.pointer ?? pointer,
    answer: answer && read[answer.index],
    distractors: answer ? read.filter(({ index }) => index !== answer.index) : [],
  };
}

const allQuestions = cached((quiz: Quiz) => quiz.questions.flatMap((one) => readQuestion(one) ?? []));
const englishQuestions = cached((quiz: Quiz) => inEnglish(allQuestions(quiz)));

/** The quiz's English questions, or all of them with `anyLanguage`. */
export function proseQuestions(quiz: Quiz, { anyLanguage = false } = {}): readonly LocatedQuestion[] {
  if (anyLanguage) return allQuestions(quiz);
  const [language] = normalLanguageCode(quiz.translation?.language ?? 'en').split('-');
  return language === 'en' ? englishQuestions(quiz) : [];
}

/** The catch-all options of one kind in a quiz, by the built-in wordings and the user's lists. */
export function catchAllsIn(
  quiz: Quiz,
  kind: CatchAll,
  {
    phrases,
    allow,
    anyLanguage,
  }: { phrases: readonly string[]; allow: readonly string[]; anyLanguage: boolean },
): (Option & { isAnswer: boolean })[] {
  return proseQuestions(quiz, { anyLanguage }).flatMap((question) =>
    question.options
      .filter((option) => catchAllsOf(question).get(option) === kind || hasWord(option.prose, phrases))
      .filter((option) => !hasWord(option.prose, allow))
      .map((option) => ({ ...option, isAnswer: option === question.answer })),
  );
}
