import { defineRule, quote } from '../src/plugin.js';
import { sampleLesson } from './shared/examples.js';
import { repeats } from './shared/repeats.js';

const withIds = (ids: readonly string[]): object[] =>
  sampleLesson(['pre', 'check']).map((question, index) => ({ id: ids[index], ...question }));

export default defineRule({
  id: 'no-duplicate-ids',
  level: 'error',
  category: 'broken',
  docs: {
    summary: 'Two questions of a file have one `id`.',
    why: 'Whatever is stored or paired by id, such as a learner\'s answer or a translation, lands on the wrong question. `1` and `"1"` are one id, as they are when used as a key.',
    bad: withIds(['q1', 'q1']),
    good: withIds(['q1', 'q2']),
  },
  *check({ quiz }) {
    const ids = quiz.questions.map(({ id }) => id).filter((id) => id !== undefined);
    for (const [first, ...copies] of repeats(ids, ({ value }) => String(value))) {
      for (const { pointer, value } of copies) {
        yield {
          pointer,
          message: `the id ${typeof value === 'string' ? quote(value) : value} is already used by another question`,
          help: 'give this question an id of its own',
          related: [{ pointer: first.pointer, message: 'first used here' }],
        };
      }
    }
  },
});
