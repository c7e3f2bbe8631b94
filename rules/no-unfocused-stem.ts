import { isUnfocused } from '../src/language/prose/unfocused.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage } from './shared/options.js';
import { proseQuestions } from './shared/prose-questions.js';

export default defineRule({
  id: 'no-unfocused-stem',
  level: 'warning',
  category: 'style',
  docs: {
    summary: 'A question only asks which statement is true, and its options are about different things.',
    why: 'A learner can\'t start on it before reading the options, and a wrong answer doesn\'t show which subject to go back to. A stem that names its topic ("Which statement about caches is true?") passes, and so do options that mostly share one, and spellings or code under "Which is correct?". Where this rule reports a stem, `no-true-false` does not.',
    bad: example(
      'Which statement is true?',
      ['Sound needs a medium', 'Whales lay eggs', 'Iron floats on water'],
      0,
    ),
    good: example('What does sound need to travel?', ['A medium', 'A vacuum', 'Daylight'], 0),
  },
  options: { anyLanguage },
  *check({ quiz, options }) {
    for (const { stem } of proseQuestions(quiz, options).filter(isUnfocused)) {
      yield {
        pointer: stem.pointer,
        message: `${quote(stem.value, 60)} names no topic, and its options are separate claims`,
        help: 'ask about one thing, so that a learner could answer before reading the options',
      };
    }
  },
});
