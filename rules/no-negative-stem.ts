import { negationOf, NEGATIVE_WORDS } from '../src/language/prose/negation.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, booleanOption, wordListOption } from './shared/options.js';
import { proseQuestions } from './shared/prose-questions.js';

export default defineRule({
  id: 'no-negative-stem',
  level: 'warning',
  category: 'style',
  docs: {
    summary: 'A question asks for the option that is wrong: "not", "except", "least", "false".',
    why: 'Learners who know the subject miss the negative and pick a true option, and spotting what is wrong does not show that they know what is right. Only the clause that asks is read: a negative in the scenario, in a condition, in a list of criteria, in a claim to judge as true or false, in a definition or under "why" passes, as do "at least", "least squares", "the least memory" and "false positive". Fires on 89 of 1,379 questions (6.5%) in two OpenStax textbooks.',
    bad: example('Which of these is not a mammal?', ['Whale', 'Shark', 'Bat', 'Otter'], 1),
    good: example('Which of these is a fish?', ['Whale', 'Shark', 'Bat', 'Otter'], 1),
  },
  options: {
    words: wordListOption('The words that can turn a question round.', NEGATIVE_WORDS),
    allowCapitals: booleanOption(
      'Let a negative pass where it is written in capitals, as many exam boards do.',
      false,
    ),
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      // Without options there may be nothing to pick the wrong one from.
      const negation = question.options.length > 1 ? negationOf(question, options.words) : undefined;
      if (!negation || (options.allowCapitals && /^[A-Z' ]+$/.test(negation.text))) continue;
      yield {
        pointer: question.stem.pointer,
        message: `${quote(negation.text)} turns the question round: a learner who misses it picks a true option`,
        help: options.allowCapitals
          ? `ask for what is right, or write ${quote(negation.text.toUpperCase())}`
          : 'ask for what is right, and make the other options wrong',
      };
    }
  },
});
