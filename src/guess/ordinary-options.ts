import { refersToOptions } from '../language/slots/options.js';
import { questionText } from '../model/question.js';
import type { AnswerableQuestion, Option } from '../model/quiz.js';
import { cached } from '../util/cache.js';

// These need not stand last, so `refersToOptions` leaves them out. `catchAllsOf` knows them, but adds a tenth to a run.
const SOME_OF_THE_OTHERS =
  /^(?:both|n?either|some|two|all|none|any|more than one)(?: of)? the (?:above|below)(?: (?:is|are) \w{1,12})?\.?$/i;

/** The options that are about the subject. "None of the above" is as long when it is right as when it is wrong. */
export const ordinaryOptions = cached((question: AnswerableQuestion): readonly Option[] => {
  const text = questionText(question);
  return question.options.value.filter(
    ({ value, index }) => !SOME_OF_THE_OTHERS.test(value.trim()) && !refersToOptions(text, index),
  );
});
