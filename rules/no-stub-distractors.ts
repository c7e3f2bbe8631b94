import { lengthsIn } from '../src/guess/lengths.js';
import { type Margin, standsOut } from '../src/guess/margins.js';
import { ordinaryOptions } from '../src/guess/ordinary-options.js';
import { defineRule, quote } from '../src/plugin.js';
import { firstFew } from '../src/util/phrase.js';
import { example } from './shared/examples.js';
import { integerOption, ratioOption } from './shared/options.js';
import { questionHelp } from './shared/targets.js';

/** A name, path or URL in a code span. Its length is not the author's choice. */
const LITERAL = /^`[^`\s]+`$/;

const cacheQuestion = (...others: string[]) =>
  example(
    'Why does a site use a cache?',
    ['To avoid repeating work that is slow', 'To keep a record of every past request', ...others],
    0,
  );

export default defineRule<Margin>({
  id: 'no-stub-distractors',
  level: 'error',
  category: 'guessable',
  docs: {
    summary: 'Distractors are so slight that they leave a choice of two.',
    why: 'One long distractor is enough to pass `option-length-balance`, but a learner skips the stubs beside it and is right half the time. The rule reports two or more stubs with at most one other distractor. "None of the above" and its like are no stubs, and nor are options that are all names, paths or URLs in code spans. An answer that `option-length-balance` reports is left to that rule.',
    bad: cacheQuestion('For style', 'For safety'),
    good: cacheQuestion('To give all its pages the same style', 'To keep its passwords out of sight'),
  },
  options: {
    ratio: ratioOption('The answer is at least this many times as long as a stub.', 2),
    gap: integerOption('The answer is also at least this much longer than a stub.', 20),
  },
  *check(context) {
    const { quiz, options: margin, optionsOf } = context;
    const longAnswer = optionsOf?.('option-length-balance') as Margin | undefined;
    for (const question of quiz.answerable) {
      const { answer, distractors } = question;
      const { all, answer: length, longest } = lengthsIn(question);
      if (longAnswer && standsOut(length, longest, longAnswer)) continue;
      const slight = distractors.filter(({ index }) => standsOut(length, all[index] ?? 0, margin));
      if (slight.length < 2 || question.options.value.every(({ value }) => LITERAL.test(value))) continue;
      const ordinary = new Set(ordinaryOptions(question));
      const stubs = slight.filter((option) => ordinary.has(option));
      if (stubs.length < Math.max(2, distractors.length - 1) || !ordinary.has(answer)) continue;
      const named = firstFew(
        stubs.map(({ value }) => quote(value, 32)),
        3,
      );
      const left = stubs.length === distractors.length ? 'no choice' : 'a choice of two';
      yield {
        pointer: question.options.pointer,
        message: `${named} are so slight beside the answer's ${length} characters that they leave ${left}`,
        help: questionHelp(context, question),
        giveAway: { cue: 'stub-distractors', options: stubs.map(({ index }) => index) },
      };
    }
  },
});
