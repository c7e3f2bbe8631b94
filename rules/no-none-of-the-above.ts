import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { catchAllOptions } from './shared/options.js';
import { catchAllsIn } from './shared/prose-questions.js';

const question = 'Which city is the capital of Australia?';

export default defineRule({
  id: 'no-none-of-the-above',
  level: 'warning',
  category: 'style',
  docs: {
    summary: 'An option says that none of the other options is right.',
    why: 'As the answer, it rewards a learner who has the wrong idea, so long as that idea is not listed. As a distractor it is mostly filler. The rule knows the usual wordings, such as "None of these", "No answer is correct" and a bare "None" that closes the list. "None" as an amount or as a value in code passes. Fires on 23 of 1,379 questions (1.7%) in two OpenStax textbooks.',
    bad: example(question, ['Sydney', 'Melbourne', 'Perth', 'None of the above'], 3),
    good: example(question, ['Sydney', 'Melbourne', 'Perth', 'Canberra'], 3),
  },
  options: catchAllOptions,
  *check({ quiz, options }) {
    for (const { pointer, value, isAnswer } of catchAllsIn(quiz, 'none', options)) {
      yield {
        pointer,
        message: isAnswer
          ? `${quote(value)} is the answer, so a learner can score without knowing what is right`
          : `${quote(value)} takes the place of a real distractor`,
        help: isAnswer
          ? 'write the right answer in its place'
          : 'replace it with a mistake that learners make, or remove it',
      };
    }
  },
});
