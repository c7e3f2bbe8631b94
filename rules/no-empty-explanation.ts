import { isBlank } from '../src/language/fold.js';
import { defineRule } from '../src/plugin.js';
import { sample } from './shared/examples.js';

export default defineRule({
  id: 'no-empty-explanation',
  level: 'warning',
  docs: {
    summary: 'An explanation is blank.',
    why: 'A learner who got the question wrong is told so, and not why.',
    bad: [{ ...sample, explanation: '' }],
    good: [sample],
  },
  *check({ quiz }) {
    for (const { explanation } of quiz.questions) {
      if (!explanation || !isBlank(explanation.value)) continue;
      yield {
        pointer: explanation.pointer,
        message: `the explanation is ${explanation.value === '' ? 'empty' : 'blank'}`,
        help: 'say in a sentence why the answer is right',
      };
    }
  },
});
