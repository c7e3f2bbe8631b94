import { questionReference } from '../../language/question-references.js';
import type { Question, Quiz } from '../../model/quiz.js';
import { isObject } from '../../util/json.js';
import { quote } from '../../util/phrase.js';

const LINKING_KEY = /^(?:depends|follow|parent|prev(?!iew)|next|after|before|requires|goto|jump|continues)/i;
const STEM_KEY = /^(?:question|prompt|stem)/i;

function wordsAboutOtherQuestion({ question, options, explanation, extra }: Question): string | undefined {
  const stems = [question?.value, ...extra.filter(({ key }) => STEM_KEY.test(key)).map(({ value }) => value)];
  const others = [...(options?.value ?? []), explanation, ...extra].map((field) => field?.value);
  const wordsIn = (values: unknown[], isStem: boolean): string | undefined =>
    values
      .map((value) =>
        questionReference(typeof value === 'string' ? value : JSON.stringify(value ?? ''), isStem),
      )
      .find((words) => words !== undefined);
  return (
    wordsIn(stems, true) ?? wordsIn(others, false) ?? extra.find(({ key }) => LINKING_KEY.test(key))?.key
  );
}

/** Data such as `answerKey`, with an entry for each question or with questions' numbers. */
function mayGoByPosition(key: string, value: unknown, count: number): boolean {
  if (/^(?:tags|keywords|topics|authors)$/.test(key)) return false;
  if (Array.isArray(value))
    return (
      value.length === count ||
      value.some((entry) => Number.isInteger(entry) || mayGoByPosition(key, entry, count))
    );
  return (
    isObject(value) &&
    Object.entries(value).some(
      ([name, inner]) => /^q?\d+$/i.test(name) || mayGoByPosition(name, inner, count),
    )
  );
}

/** Why the questions must keep their order, if they must. */
export function questionOrderMatters({ questions, extra }: Quiz): string | undefined {
  for (const question of questions) {
    const words = wordsAboutOtherQuestion(question);
    if (words) return `question ${question.index + 1} may refer to another, with ${quote(words)}`;
  }
  const listing = extra.find(({ key, value }) => mayGoByPosition(key, value, questions.length));
  return listing && `${quote(listing.key)} may depend on the order of the questions`;
}
