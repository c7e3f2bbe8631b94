import type { ProseQuestion } from '../src/language/prose/prose.js';
import { findWords, splitPhrases, withoutWords, type WordMatch } from '../src/language/words/find.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, wordListOption } from './shared/options.js';
import { relatedToFirst } from './shared/places.js';
import { proseQuestions } from './shared/prose-questions.js';

/** "Rarely used pages" and "words that appear frequently" describe things, and make no claim. */
const describesNoun = (before: string, after: string): boolean =>
  /\bthat \w+ $/i.test(before) ||
  (before !== '' &&
    !/\b(?:is|are|was|were|be|been|it|they|he|she|has|have|had) $/i.test(before) &&
    /^ \w+ed (?!(?:by|in|to|with|for|as|on|at|from|the|an?|their|its)\b)[a-z]/.test(after) &&
    /(?:ing|,|\b(?:and|or|the|an?|of|for|to|in|on)) $/i.test(before));

/** "More often" and "how often" compare or measure; "often called" is about a name. */
const isVague = ({ before, after }: WordMatch): boolean =>
  !/\b(?:more|most|less|least|how|as|too|so|equally) $/i.test(before) &&
  !/^ (?:called|known as|referred to|named|termed|abbreviated|written as|\d)/i.test(after) &&
  !describesNoun(before, after);

/** Between "always" and "never", "sometimes" has an exact meaning. */
const isLogicalScale = ({ options }: ProseQuestion): boolean =>
  [/\balways\b/i, /\bnever\b/i].every((end) => options.some(({ prose }) => end.test(prose)));

const VAGUE_WORDS = splitPhrases(`
  usually, often, oftentimes, frequently, infrequently, commonly, generally, typically, sometimes,
  occasionally, rarely, seldom, hardly ever, almost always, almost never, nearly always, in some cases,
  in many cases, in most cases, most of the time, from time to time`);
const TECHNICAL_TERMS = splitPhrases(`
  generally accepted, generally recognized, generally available, frequently asked, frequently used,
  frequently accessed, infrequently accessed, rarely accessed`);

const question = 'How common is left-handedness?';

export default defineRule({
  id: 'no-vague-terms',
  level: 'warning',
  category: 'style',
  docs: {
    summary: 'An option hedges with a vague frequency such as "usually", "often" or "rarely".',
    why: 'Readers differ widely on how often "often" is, so the option is neither clearly right nor clearly wrong; and a hedge is a known sign of the answer. Comparisons ("more often"), set phrases ("frequently asked"), a hedge on a figure ("typically 8 GB") and the stem pass. Fires on 5 of 1,379 questions (0.4%) in two OpenStax textbooks.',
    bad: example(question, ['It is rarely seen', 'It is often seen', 'It is usually seen'], 1),
    good: example(question, ['About 1%', 'About 10%', 'About 30%', 'About 50%'], 1),
  },
  options: {
    words: wordListOption('The vague words and phrases.', VAGUE_WORDS),
    allow: wordListOption('Terms of art in which such a word is no hedge.', TECHNICAL_TERMS),
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      const isScale = isLogicalScale(question);
      const hedged = question.options.flatMap(({ pointer, prose }) => {
        const match = findWords(withoutWords(prose, options.allow), options.words).find(
          (found) => isVague(found) && !(isScale && found.word === 'sometimes'),
        );
        return match ? [{ pointer, match }] : [];
      });
      const [first] = hedged;
      if (!first) continue;
      yield {
        pointer: first.pointer,
        message: `${quote(first.match.text)} is vague: readers differ on how often that is`,
        help: `drop ${quote(first.match.text)}, or give the figure or the condition`,
        related: relatedToFirst(hedged, ({ match }) => `${quote(match.text)} is vague too`),
        causes: hedged.map(({ pointer }) => pointer),
      };
    }
  },
});
