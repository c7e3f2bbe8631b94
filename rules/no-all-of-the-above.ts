import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { catchAllOptions } from './shared/options.js';
import { catchAllsIn } from './shared/prose-questions.js';

export default defineRule({
  id: 'no-all-of-the-above',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'An option says that all the other options are right.',
    why: 'A learner who knows that two options are right can pick it, and one who knows that one is wrong can drop it, without judging the rest. The rule knows the usual wordings, such as "All of these", "All of the methods above" and "All the answers are correct". A claim about the subject, such as "All metals conduct", passes. Fires on 57 of 1,379 questions (4.1%) in two OpenStax textbooks.',
    bad: example('Which of these is a noble gas?', ['Neon', 'Argon', 'Xenon', 'All of the above'], 3),
    good: example('Which of these is a noble gas?', ['Neon', 'Oxygen', 'Chlorine', 'Nitrogen'], 0),
  },
  options: catchAllOptions,
  *check({ quiz, options }) {
    for (const { pointer, value, isAnswer } of catchAllsIn(quiz, 'all', options)) {
      yield {
        pointer,
        message: isAnswer
          ? `${quote(value)} can be picked by knowing just two of the other options`
          : `${quote(value)} can be ruled out by knowing just one of the other options`,
        help: isAnswer
          ? 'keep one right option as the answer, and replace the others with wrong ones'
          : 'replace it with a mistake that learners make, or remove it',
      };
    }
  },
});
