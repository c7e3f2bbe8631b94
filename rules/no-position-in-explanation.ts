import { slotMentions } from '../src/language/slots/mentions.js';
import { questionText } from '../src/model/question.js';
import { defineRule, quote } from '../src/plugin.js';
import { sample } from './shared/examples.js';

export default defineRule({
  id: 'no-position-in-explanation',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'An explanation names an option by its slot.',
    why: '"Option (a)" and "the second choice" go stale on any reorder, and then teach the wrong thing. They are recognised in the nine languages of `valid-option-references`. Letters that the question uses as names ("Model A"), enumerations ("(a) … (b) …"), the options of a program or a market, and idioms ("the first choice for small data") pass.',
    bad: [{ ...sample, explanation: 'Option B describes a stack, not an LRU cache.' }],
    good: [{ ...sample, explanation: 'Evicting the most recently added entry describes a stack.' }],
  },
  *check({ quiz }) {
    for (const question of quiz.questions) {
      // Without the stem and the options a slot can't be told from a name.
      if (!question.explanation || !question.question || !question.options) continue;
      const reference = slotMentions(questionText(question))[0]?.text;
      if (!reference) continue;
      yield {
        pointer: question.explanation.pointer,
        message: `the explanation says ${quote(reference)}, which goes stale when the options move`,
        help: 'check which option it means, and name that option by what it says',
      };
    }
  },
});
