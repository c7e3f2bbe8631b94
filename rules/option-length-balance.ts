import { LONG_ANSWER, type Margin, SHORT_ANSWER, standsOut } from '../src/guess/margins.js';
import { refersToOptions } from '../src/language/slots/options.js';
import { questionText } from '../src/model/question.js';
import {
  type AnswerableQuestion,
  defineRule,
  type Finding,
  type Option,
  quote,
  textLength,
} from '../src/plugin.js';
import { sample } from './shared/examples.js';
import { integerOption } from './shared/options.js';

interface Options {
  ratio: number;
  gap: number;
  shortRatio: number;
  shortGap: number;
  distractorRatio: number;
  distractorGap: number;
}

interface Measured {
  readonly option: Option;
  readonly length: number;
}

/** The most that passes beside `shorter`. */
function longestBeside(shorter: number, margin: Margin): number {
  const limit = Math.ceil(Math.max(shorter * margin.ratio, shorter + margin.gap)) - 1;
  // The product can be a rounding error above a whole number.
  return standsOut(limit, shorter, margin) ? limit - 1 : limit;
}

/** The least that passes beside `longer`. */
function shortestBeside(longer: number, margin: Margin): number {
  const limit = Math.floor(Math.min(longer / margin.ratio, longer - margin.gap)) + 1;
  return standsOut(longer, limit, margin) ? limit + 1 : limit;
}

function longAnswer(answer: Measured, longest: Measured, margin: Margin): Finding | undefined {
  if (!standsOut(answer.length, longest.length, margin)) return undefined;
  return {
    pointer: answer.option.pointer,
    variant: 'long-answer',
    message: `the answer stands out as the longest option: its length is ${answer.length}, and the longest distractor's is ${longest.length}`,
    help: `cut the answer to ${longestBeside(longest.length, margin)} or less, or grow a distractor to ${shortestBeside(answer.length, margin)} or more; reasons belong in the explanation`,
  };
}

function shortAnswer(answer: Measured, shortest: Measured, margin: Margin): Finding | undefined {
  if (!standsOut(shortest.length, answer.length, margin)) return undefined;
  return {
    pointer: answer.option.pointer,
    variant: 'short-answer',
    message: `the answer, ${quote(answer.option.value)}, stands out as the shortest option: its length is ${answer.length}, and the shortest distractor's is ${shortest.length}`,
    help: `grow the answer to ${shortestBeside(shortest.length, margin)} or more, or cut a distractor to ${longestBeside(answer.length, margin)} or less`,
  };
}

function longDistractor(longest: Measured, next: number, margin: Margin): Finding | undefined {
  if (!standsOut(longest.length, next, margin)) return undefined;
  return {
    pointer: longest.option.pointer,
    variant: 'long-distractor',
    message: `one distractor stands out: its length is ${longest.length}, and the next longest option's is ${next}`,
    help: `check that "correct" wasn't meant to name it; if not, cut it to ${longestBeside(next, margin)} or less, or grow the others to ${shortestBeside(longest.length, margin)} or more`,
  };
}

const measure = (option: Option): Measured => ({ option, length: textLength(option.value) });

function imbalance(question: AnswerableQuestion, options: Options): Finding | undefined {
  const answer = measure(question.answer);
  const distractors = question.distractors.map(measure);
  const longest = distractors.reduce((a, b) => (b.length > a.length ? b : a));
  const shortest = distractors.reduce((a, b) => (b.length < a.length ? b : a));
  const next = distractors.reduce(
    (most, one) => (one === longest ? most : Math.max(most, one.length)),
    answer.length,
  );
  const short = shortAnswer(answer, shortest, { ratio: options.shortRatio, gap: options.shortGap });
  return (
    longAnswer(answer, longest, options) ??
    (short && !refersToOptions(questionText(question), question.answer.index) ? short : undefined) ??
    longDistractor(longest, next, { ratio: options.distractorRatio, gap: options.distractorGap })
  );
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
  *check({ quiz, options }) {
    for (const question of quiz.answerable) {
      const finding = imbalance(question, options);
      if (finding) yield finding;
    }
  },
});
