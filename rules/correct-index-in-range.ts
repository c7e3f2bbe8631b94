import { firstIndexOf } from '../src/model/answer-wording.js';
import { looksCountedFromOne } from '../src/model/counting.js';
import { defineRule, type Option, plural, quote } from '../src/plugin.js';

function helpFor(correct: number, options: readonly Option[], wholeFileFromOne: boolean): string {
  const last = options.at(-1);
  if (!last || correct !== options.length) return 'write the position of the right option, counting from 0';
  const hint = `counting starts at 0; for the last option, ${quote(last.value)}, write ${last.index}`;
  return wholeFileFromOne
    ? `${hint}. No "correct" in the file is 0, so all may be counted from 1: check each`
    : hint;
}

const example = {
  stage: 'pre',
  question: 'What does a full FIFO cache do with a new entry?',
  options: ['Refuse the new entry', 'Double its own size', 'Evict the oldest entry'],
  explanation: 'First in, first out.',
};

export default defineRule({
  id: 'correct-index-in-range',
  level: 'error',
  category: 'broken',
  docs: {
    summary: '`correct` is below 0 or past the last option.',
    why: 'Every learner is marked wrong, whatever they pick. The usual cause is counting from 1. There is no fix, because only the author knows which option is right.',
    bad: [{ ...example, correct: 3 }],
    good: [{ ...example, correct: 2 }],
  },
  *check({ quiz }) {
    const first = firstIndexOf(quiz.format) ?? 0;
    let wholeFileFromOne: boolean | undefined;
    for (const { correct, options, answer } of quiz.questions) {
      if (!correct || !options || answer) continue;
      const count = options.value.length;
      // An empty list is the fault there, and `option-count` names it.
      if (count === 0) continue;
      wholeFileFromOne ??= looksCountedFromOne(quiz);
      const numbered =
        count === 1
          ? `only option is number ${first}`
          : `${plural(count, 'option')} are numbered ${first} to ${count - 1 + first}`;
      yield {
        pointer: correct.pointer,
        message: `"correct" is ${correct.value + first}, but the ${numbered}`,
        help:
          first === 0
            ? helpFor(correct.value, options.value, wholeFileFromOne)
            : 'write the position of the right option, counting from 1',
      };
    }
  },
});
