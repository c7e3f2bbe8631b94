import { optionReferences, type Question } from '../../src/plugin.js';
import { questionText } from './question-text.js';

const LONGEST_REFERENCE = 48;

/** Whether the answer is "All of the above", "Both A and C" or the like: words with no meaning of their own. */
export function answerRefersToOptions(question: Question): boolean {
  const { answer } = question;
  if (!answer || answer.value.length > LONGEST_REFERENCE) return false;
  // The answer alone is quick to test, and rules out nearly every question.
  if (optionReferences({ options: [answer.value] }).length === 0) return false;
  return optionReferences(questionText(question)).some(({ index }) => index === answer.index);
}
