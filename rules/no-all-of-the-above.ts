import { defineRule, quote } from '../src/plugin.js';
import { catchAllOptions, optionsOfKind } from './shared/prose-catch-all.js';
import { example } from './shared/prose-example.js';
import { anyLanguage, proseQuestions } from './shared/prose-questions.js';

export default defineRule({
  id: 'no-all-of-the-above',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'An option says that all the other options are right.',
    why: 'A learner who knows that two options are right can pick it, and one who knows that one is wrong can drop it, without judging the rest. The rule knows the usual wordings, such as "All of these" and "All the answers are correct". A claim about the subject, such as "All metals conduct", passes. Fires on 57 of 1,379 questions (4.1%) in two OpenStax textbooks.',
    bad: example('Which of these is a noble gas?', ['Neon', 'Argon', 'Xenon', 'All of the above'], 3),
    good: example('Which of these is a noble gas?', ['Neon', 'Oxygen', 'Chlorine', 'Nitrogen'], 0),
  },
  options: { ...catchAllOptions, anyLanguage },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      for (const option of optionsOfKind(question, 'all', options)) {
        const isAnswer = option === question.answer;
        yield {
          pointer: option.pointer,
          message: isAnswer
            ? `${quote(option.value)} can be picked by knowing just two of the other options`
            : `${quote(option.value)} can be ruled out by knowing just one of the other options`,
          help: isAnswer
            ? 'keep one right option as the answer, and replace the others with wrong ones'
            : 'replace it with a mistake that learners make, or remove it',
        };
      }
    }
  },
});
