import { LONG_ANSWER, type Margin, SHORT_ANSWER, standsOut } from '../src/guess/margins.js';
import { maximum, minimum } from '../src/guess/statistics.js';
import { refersToOptions } from '../src/language/slots/options.js';
import { questionText } from '../src/model/question.js';
import { type AnswerableQuestion, defineRule, type Finding, quote, textLength } from '../src/plugin.js';
import { sample } from './shared/examples.js';
import { integerOption } from './shared/options.js';

type Options = Record<'ratio' | 'gap' | `${'short' | 'distractor'}${'Ratio' | 'Gap'}`, number>;

/** The greatest length that passes beside `shorter`. */
function longestBeside(shorter: number, margin: Margin): number {
  const limit = Math.ceil(Math.max(shorter * margin.ratio, shorter + margin.gap)) - 1;
  // The product can be a rounding error above a whole number.
  return standsOut(limit, shorter, margin) ? limit - 1 : limit;
}

/** The least length that passes beside `longer`. */
function shortestBeside(longer: number, margin: Margin): number {
  const limit = Math.floor(Math.min(longer / margin.ratio, longer - margin.gap)) + 1;
  return standsOut(longer, limit, margin) ? limit + 1 : limit;
}

function imbalance(question: AnswerableQuestion, options: Options): Finding | undefined {
  const { answer, distractors } = question;
  const length = textLength(answer.value);
  const lengths = distractors.map(({ value }) => textLength(value));
  const [longest, shortest] = [maximum(lengths), minimum(lengths)];
  if (standsOut(length, longest, options)) {
    return {
      pointer: answer.pointer,
      variant: 'long-answer',
      message: `the answer stands out as the longest option: its length is ${length}, and the longest distractor's is ${longest}`,
      help: `cut the answer to ${longestBeside(longest, options)} or less, or grow a distractor to ${shortestBeside(length, options)} or more; reasons belong in the explanation`,
    };
  }

  const short = { ratio: options.shortRatio, gap: options.shortGap };
  if (standsOut(shortest, length, short) && !refersToOptions(questionText(question), answer.index)) {
    return {
      pointer: answer.pointer,
      variant: 'short-answer',
      message: `the answer, ${quote(answer.value)}, stands out as the shortest option: its length is ${length}, and the shortest distractor's is ${shortest}`,
      help: `grow the answer to ${shortestBeside(shortest, short)} or more, or cut a distractor to ${longestBeside(length, short)} or less`,
    };
  }

  const long = { ratio: options.distractorRatio, gap: options.distractorGap };
  const index = lengths.indexOf(longest);
  const distractor = distractors[index];
  const next = maximum(lengths.with(index, length));
  if (!distractor || !standsOut(longest, next, long)) return undefined;
  return {
    pointer: distractor.pointer,
    variant: 'long-distractor',
    message: `one distractor stands out: its length is ${longest}, and the next longest option's is ${next}`,
    help: `check that "correct" wasn't meant to name it; if not, cut it to ${longestBeside(next, long)} or less, or grow the others to ${shortestBeside(longest, long)} or more`,
  };
}

const ratioOption = (description: string, value: number) => ({
  ...integerOption(description, value),
  type: 'number',
});

export default defineRule<Options>({
  id: 'option-length-balance',
  level: 'error',
  category: 'guessable',
  docs: {
    summary: 'One option stands out by its length.',
    why: 'Authors take care over the answer and dash off the distractors, so a learner who knows nothing can pick the long one. An option must stand out by both a ratio and a gap, which lets `GET` beside `DELETE` pass. A short answer such as "All of the above" passes too: it is as short when it is wrong. Length is display width: East Asian wide characters count 2, combining and invisible ones 0.',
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
  traits: { optionHint: ({ value }) => `length ${textLength(value)}` },
  check({ quiz, options }) {
    return quiz.answerable.flatMap((question) => imbalance(question, options) ?? []);
  },
});
