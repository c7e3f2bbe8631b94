import { defineRule, type Field, plural, type Question, quote } from '../src/plugin.js';
import { repeats } from '../src/util/group-by.js';
import { sampleLesson } from './shared/examples.js';
import { fewOthers } from './shared/places.js';

const hasId = (question: Question): question is Question & { id: Field<string | number> } =>
  question.id !== undefined;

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
    const identified = quiz.questions.filter(hasId);
    for (const group of repeats(identified, ({ id }) => String(id.value))) {
      const { pointer, value } = group[1].id;
      yield {
        pointer,
        message: `${plural(group.length, 'question')} have the id ${typeof value === 'string' ? quote(value) : value}`,
        help: 'give each question an id of its own',
        related: fewOthers(group, group[1]).map(({ id }) => ({
          pointer: id.pointer,
          message: 'the same id',
        })),
        causes: group.map(({ id }) => id.pointer),
      };
    }
  },
});
