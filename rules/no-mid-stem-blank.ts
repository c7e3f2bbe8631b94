import { BLANK, NOT_PROSE, sentencesOf } from '../src/language/prose/prose.js';
import { defineRule, plural, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, integerOption } from './shared/options.js';
import { proseQuestions } from './shared/prose-questions.js';

/** The words from a sentence's first blank to its end, without asides or a closing unit such as "mL". */
function wordsAfterBlank(sentence: string): string[] {
  const start = sentence.indexOf(BLANK);
  if (start < 0) return [];
  const rest = sentence.slice(start + BLANK.length).replace(/\([^()]*\)/g, '');
  const words = rest
    .split(' ')
    .filter((word) => /[A-Za-z\u00C0-\uD7A3]/.test(word.replace(/[\u2000-\u303F]/g, '')));
  return words.length === 1 && /^\W?[A-Za-z]{1,2}\W?$/.test(words.join('')) ? [] : words;
}

const options = ['Liver', 'Pancreas', 'Spleen', 'Thyroid'];

export default defineRule({
  id: 'no-mid-stem-blank',
  level: 'warning',
  category: 'style',
  docs: {
    summary: 'A blank stands at the start or in the middle of a sentence.',
    why: 'The learner has to hold the sentence in mind and read it again with each option, which tests reading as much as the subject. One blank that ends its sentence passes, and so does one in code or in a quotation. Fires on 75 of 1,379 questions (5.4%) in two OpenStax textbooks.',
    bad: example('The ____ makes insulin when blood sugar rises.', options, 1),
    good: example('Which organ makes insulin when blood sugar rises?', options, 1),
  },
  options: {
    maxWordsAfter: integerOption(
      'How many words may follow a blank in its sentence. With 1, "the ____ lobe" passes.',
      0,
      0,
    ),
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const { stem } of proseQuestions(quiz, options)) {
      if (!stem.prose.includes(BLANK)) continue;
      // Alone on a line, a blank is a divider or a space to write in.
      const sentences = sentencesOf(stem.prose).filter((sentence) => sentence !== BLANK);
      const words =
        sentences.map(wordsAfterBlank).find((after) => after.length > options.maxWordsAfter) ?? [];
      const blanks = sentences.join(' ').split(BLANK).length - 1;
      if (words.length === 0 && blanks < 2) continue;
      const following = quote(words.join(' ').replaceAll(NOT_PROSE, '…'), 32);
      yield {
        pointer: stem.pointer,
        message:
          blanks > 1
            ? `the question has ${plural(blanks, 'blank')}, so each option must be read back into the sentence`
            : `the blank comes before ${following}, so each option must be read back into the sentence`,
        help:
          blanks > 1
            ? 'ask a direct question about one of them'
            : 'ask a direct question, or move the blank to the end',
      };
    }
  },
});
