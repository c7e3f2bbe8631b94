import { combinationsOf } from '../src/language/prose/combinations.js';
import { hasWord } from '../src/language/words/find.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, catchAllOptions } from './shared/options.js';
import { relatedToFirst } from './shared/places.js';
import { proseQuestions } from './shared/prose-questions.js';

export default defineRule({
  id: 'no-combined-options',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'An option bundles other options or numbered statements: "A and C", "I and III only".',
    why: 'Knowing that one part is wrong rules out every option that holds it, so the question tests elimination. A bundle spelt out in words counts too: "Both iron and zinc" beside "Iron" and "Zinc". Letters and numerals that are names (vitamins A and D, cranial nerves III and IV) pass, and so do steps to put in order. Fires on 19 of 1,379 questions (1.4%) in two OpenStax textbooks.',
    bad: example('Which of these is a metal?', ['Iron', 'Sulfur', 'Zinc', 'A and C'], 3),
    good: example('Which of these is a metal?', ['Iron', 'Sulfur', 'Carbon', 'Iodine'], 0),
  },
  options: {
    phrases: catchAllOptions.phrases,
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      const builtIn = combinationsOf(question);
      const combined = question.options.filter(
        (option) => builtIn.has(option) || hasWord(option.prose, options.phrases),
      );
      const [first] = combined;
      if (!first) continue;
      yield {
        pointer: first.pointer,
        message: `${quote(first.value)} combines several answers, so knowing one of them can settle it`,
        help: 'give each option one answer of its own, or ask a question for each part',
        related: relatedToFirst(combined, () => 'also a combination'),
        causes: combined.map(({ pointer }) => pointer),
      };
    }
  },
});
