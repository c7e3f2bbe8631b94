import { lengthsIn } from '../src/guess/lengths.js';
import { LONG_ANSWER, SHORT_ANSWER, standsOut } from '../src/guess/margins.js';
import { ordinaryOptions } from '../src/guess/ordinary-options.js';
import type { RuleContext } from '../src/model/rule.js';
import { type AnswerableQuestion, defineRule, type Finding, plural, quote } from '../src/plugin.js';
import { maximum } from '../src/util/arithmetic.js';
import { sample } from './shared/examples.js';
import { integerOption, ratioOption } from './shared/options.js';
import { questionHelp } from './shared/targets.js';

type Options = Record<'ratio' | 'gap' | `${'short' | 'distractor'}${'Ratio' | 'Gap'}`, number>;

function imbalance(question: AnswerableQuestion, context: RuleContext<Options>): Finding | undefined {
  const { options } = context;
  const { answer, distractors } = question;
  const { all, answer: length, longest, shortest } = lengthsIn(question);
  if (standsOut(length, longest, options) && ordinaryOptions(question).includes(answer)) {
    return {
      pointer: answer.pointer,
      variant: 'long-answer',
      message: `the answer stands out as the longest option: its length is ${plural(length, 'character')}, and the longest distractor's is ${longest}`,
      help: questionHelp(context, question),
      giveAway: { cue: 'longest' },
    };
  }

  const short = { ratio: options.shortRatio, gap: options.shortGap };
  if (standsOut(shortest, length, short) && ordinaryOptions(question).includes(answer)) {
    return {
      pointer: answer.pointer,
      variant: 'short-answer',
      message: `the answer, ${quote(answer.value)}, stands out as the shortest option: its length is ${plural(length, 'character')}, and the shortest distractor's is ${shortest}`,
      help: `${questionHelp(context, question)}; for a higher range, first say more in the answer`,
      giveAway: { cue: 'shortest' },
    };
  }

  const long = { ratio: options.distractorRatio, gap: options.distractorGap };
  if (!standsOut(longest, length, long)) return undefined;
  const distractor = distractors.find(({ index }) => all[index] === longest);
  const next = maximum(all.filter((_, slot) => slot !== distractor?.index));
  if (!distractor || !standsOut(longest, next, long) || !ordinaryOptions(question).includes(distractor))
    return undefined;
  const hasTarget = ordinaryOptions(question).includes(answer);
  return {
    pointer: distractor.pointer,
    variant: 'long-distractor',
    message: `one distractor stands out: its length is ${plural(longest, 'character')}, and the next longest option's is ${next}`,
    help: `check that "correct" wasn't meant to name it; if not, ${hasTarget ? questionHelp(context, question) : 'make it about as long as the other distractors'}`,
    giveAway: { cue: 'long-distractor', options: hasTarget ? [distractor.index] : undefined },
  };
}

export default defineRule<Options>({
  id: 'option-length-balance',
  level: 'error',
  category: 'guessable',
  docs: {
    summary: 'One option stands out by its length.',
    why: 'Authors take care over the answer and dash off the distractors, so a learner who knows nothing can pick the long one. An option must stand out by both a ratio and a gap, which lets `GET` beside `DELETE` pass. "None of the above" and its like pass too: they are as long when they are wrong. The help gives the question\'s [target](repairing.md#targets). Length is display width: East Asian wide characters count 2, combining and invisible ones 0.',
    bad: [
      {
        ...sample,
        options: ['The entry that has gone unused for the longest time', 'The newest', 'The largest'],
      },
    ],
    good: [sample],
  },
  options: {
    ratio: ratioOption(
      'A long answer is at least this many times as long as the longest distractor.',
      LONG_ANSWER.ratio,
    ),
    gap: integerOption(
      'A long answer is also at least this much longer than the longest distractor.',
      LONG_ANSWER.gap,
    ),
    shortRatio: ratioOption(
      'Beside a short answer, the shortest distractor is at least this many times as long.',
      SHORT_ANSWER.ratio,
    ),
    shortGap: integerOption(
      'Beside a short answer, the shortest distractor is also at least this much longer.',
      SHORT_ANSWER.gap,
    ),
    distractorRatio: ratioOption(
      'A long distractor is at least this many times as long as the next longest option.',
      3,
    ),
    distractorGap: integerOption(
      'A long distractor is also at least this much longer than the next longest option.',
      30,
    ),
  },
  check(context) {
    return context.quiz.answerable.flatMap((question) => imbalance(question, context) ?? []);
  },
});
