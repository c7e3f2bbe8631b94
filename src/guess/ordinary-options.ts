import { catchAllsOf } from '../language/prose/catch-alls.js';
import { proseOf } from '../language/prose/prose.js';
import { LONGEST_REFERENCE, refersToOptions } from '../language/slots/options.js';
import { questionText } from '../model/question.js';
import type { AnswerableQuestion, Option } from '../model/quiz.js';
import { cached } from '../util/cache.js';

// Reading a question as prose is slow, and this rules out nearly all of them.
const MAY_BE_CATCH_ALL =
  /^\W*(?:all|any|each|both|n?either|none|no|some|two|more)\b.*\b(?:above|below|th[eo]se|them|listed|following|answers?|options?|choices?)\b/i;

/** English wordings that say nothing about the order of the options, such as "Both of the above". */
function catchAlls({ question, options }: AnswerableQuestion): number[] {
  const short = options.value.filter(
    ({ value }) => value.length <= LONGEST_REFERENCE && MAY_BE_CATCH_ALL.test(value),
  );
  if (short.length === 0) return [];
  const value = question?.value ?? '';
  const read = short.map((option) => ({ ...option, prose: proseOf(option.value) }));
  const found = catchAllsOf({ stem: { value, prose: proseOf(value) }, leadIns: [], options: read });
  return [...found.keys()].map(({ index }) => index);
}

/** The options that are about the subject. "None of the above" is as long when it is right as when it is wrong. */
export const ordinaryOptions = cached((question: AnswerableQuestion): readonly Option[] => {
  const text = questionText(question);
  const english = new Set(catchAlls(question));
  return question.options.value.filter(({ index }) => !english.has(index) && !refersToOptions(text, index));
});
