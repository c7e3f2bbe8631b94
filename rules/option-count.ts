import { defineRule, plural } from '../src/plugin.js';
import { sample } from './shared/examples.js';
import { integerOption } from './shared/options.js';

export default defineRule<{ min: number; max: number }>({
  id: 'option-count',
  level: 'error',
  category: 'broken',
  docs: {
    summary: 'A question has too few or too many options.',
    why: 'One option is no choice, and a long list tests patience more than knowledge. The `strict` preset asks for exactly four.',
    bad: [{ ...sample, options: ['The least recently used'] }],
    good: [{ ...sample, options: [...sample.options, 'The least often updated'] }],
  },
  options: {
    min: integerOption('The fewest options that a question may have.', 2),
    max: integerOption(
      'The most options that a question may have. Unless `min` is the same, each answer after the first allows one more.',
      6,
    ),
  },
  *check({ quiz, options: { min, max } }) {
    for (const { options, answers } of quiz.questions) {
      if (!options) continue;
      const count = options.value.length;
      // Each further answer may add an option.
      const most = min === max ? max : max + Math.max(0, answers.length - 1);
      if (count >= min && count <= most) continue;
      const tooFew = count < min;
      const limit =
        min === max ? `needs exactly ${min}` : tooFew ? `needs at least ${min}` : `may have at most ${most}`;
      yield {
        pointer: options.pointer,
        atKey: true,
        variant: tooFew ? 'too-few' : 'too-many',
        message: `the question has ${count === 0 ? 'no options' : plural(count, 'option')}, but ${limit}`,
        help: tooFew
          ? `add ${plural(min - count, count === 0 ? 'option' : 'plausible distractor')}`
          : `remove ${plural(count - most, 'distractor')}, and keep "correct" on the same answer`,
      };
    }
  },
});
