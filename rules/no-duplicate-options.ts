import { surelyDistinct } from '../src/language/fold.js';
import { isOnlyDots, isPlaceholder } from '../src/language/placeholder.js';
import { defineRule, foldText, quote } from '../src/plugin.js';
import { repeats } from '../src/util/group-by.js';
import { sample } from './shared/examples.js';
import { fewOthers, sortByPreference } from './shared/places.js';

export default defineRule({
  id: 'no-duplicate-options',
  level: 'error',
  category: 'broken',
  docs: {
    summary: 'Two options of a question read the same.',
    why: 'A learner who picks the copy of the answer is marked wrong, and a repeated distractor is one choice fewer. Options are compared as they look: after Unicode normalisation, with white space folded and invisible characters dropped. Punctuation, word order and the layout of code on several lines are meaning, so `-5 + 14i` is not `5 + 14i`.',
    bad: [
      {
        ...sample,
        options: ['The least recently used', 'The most recently added', 'The least recently used'],
      },
    ],
    good: [sample],
  },
  *check({ quiz }) {
    for (const { options, answers } of quiz.questions) {
      if (!options || surelyDistinct(options.value)) continue;
      for (const copies of repeats(options.value, ({ value }) => foldText(value))) {
        const answer = copies.find((option) => answers.includes(option));
        const [first, copy] = sortByPreference(copies, answer);
        // Options still to be written are for `no-placeholder-text`.
        if (isPlaceholder(first.value) && !isOnlyDots(first.value)) continue;
        const hasAnswer = first === answer;
        const times = copies.length === 2 ? 'twice' : `${copies.length} times`;
        const unseen =
          first.value === copy.value ? '' : ', apart from spacing or characters that look the same';
        yield {
          pointer: copy.pointer,
          message: `the ${hasAnswer ? 'answer' : 'option'} ${quote(copy.value)} is listed ${times}${unseen}`,
          help:
            hasAnswer && !answers.includes(copy)
              ? 'a learner who picks this copy is marked wrong; replace it with a distractor'
              : 'replace this copy with another distractor',
          related: fewOthers(copies, copy).map((other) => ({
            pointer: other.pointer,
            message: other === answer ? 'the one that "correct" names' : 'the same option',
          })),
        };
      }
    }
  },
});
