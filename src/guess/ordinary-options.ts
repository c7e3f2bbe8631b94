import { refersToOptions } from '../language/slots/options.js';
import { questionText } from '../model/question.js';
import type { AnswerableQuestion, Option } from '../model/quiz.js';
import { cached } from '../util/cache.js';

// These need not stand last, so `refersToOptions` leaves them out. `catchAllsOf` knows them, but adds a tenth to a run.
const SOME_OF_THE_OTHERS =
  /^(?:both|n?either|some|two|all|none|any|more than one)(?: of)? the (?:above|below)(?: (?:is|are) \w{1,12})?\.?$/i;
// "None of these programs"
const ALL_OR_NONE_OF_A_KIND = /^(?:all|none|neither|both) of (?:these|those|the following) [a-z]{1,20}\.?$/i;

const isCatchAll = (text: string): boolean =>
  SOME_OF_THE_OTHERS.test(text) || ALL_OR_NONE_OF_A_KIND.test(text);

/** The options that are about the subject. "None of the above" is as long when it is right as when it is wrong. */
export const ordinaryOptions = cached((question: AnswerableQuestion): readonly Option[] => {
  const text = questionText(question);
  return question.options.value.filter(
    ({ value, index }) => !isCatchAll(value.trim()) && !refersToOptions(text, index),
  );
});
