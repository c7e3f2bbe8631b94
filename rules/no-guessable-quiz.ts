import { lengthsIn } from '../src/guess/lengths.js';
import { standsOut } from '../src/guess/margins.js';
import { type AnswerableQuestion, chanceOfAtLeast, defineRule, plural, type Quiz } from '../src/plugin.js';
import { sum } from '../src/util/arithmetic.js';
import { alphaOption } from './shared/options.js';
import { atQuestionList } from './shared/places.js';
import { quizHelp } from './shared/targets.js';

const isVisiblyLonger = (length: number, than: number): boolean =>
  standsOut(length, than, { ratio: 1.1, gap: 3 });

function winningStrategy(question: AnswerableQuestion): 'longest' | 'shortest' | undefined {
  const { answer, longest, shortest } = lengthsIn(question);
  if (isVisiblyLonger(answer, longest)) return 'longest';
  return isVisiblyLonger(shortest, answer) ? 'shortest' : undefined;
}

/** The strategies that win the quiz beyond luck, each with the questions that it wins. */
export function lengthWinners(
  quiz: Quiz,
  alpha: number,
): { strategy: string; won: AnswerableQuestion[]; byLuck: number }[] {
  const winners = quiz.answerable.map(winningStrategy);
  // A broken question counts as a miss with the highest chance of a lucky guess, so the finding holds after a repair.
  const optionCounts = quiz.questions.map(({ options }) => Math.max(2, options?.value.length ?? 2));
  const byLuck = sum(optionCounts, (count) => 1 / count);
  return ['longest', 'shortest'].flatMap((strategy) => {
    const won = quiz.answerable.filter((_, index) => winners[index] === strategy);
    return won.length > byLuck && chanceOfAtLeast(won.length, optionCounts) < alpha
      ? { strategy, won, byLuck }
      : [];
  });
}

const example = (answers: readonly string[]): object[] =>
  ['caches pages', 'spreads requests', 'holds jobs', 'resolves names'].map((job, index) => ({
    stage: index === 0 ? 'pre' : 'check',
    question: `Which part of a system ${job}?`,
    options: ['A compiler', 'A linker', 'A debugger'].toSpliced(index, 0, answers[index] ?? ''),
    correct: index,
    explanation: 'The others are tools for building programs.',
  }));

export default defineRule<{ alpha: number }>({
  id: 'no-guessable-quiz',
  level: 'error',
  category: 'guessable',
  docs: {
    summary: 'Always picking the longest option, or always the shortest, beats chance in this quiz.',
    why: 'Each answer can be within the limits of `option-length-balance` and still be the longest every time. An option counts where a learner can see the difference: 10% and 3 longer than the next. The test is exact, and with four options it takes 5 questions of 6.',
    bad: example(['A reverse proxy', 'A load balancer', 'A message queue', 'A DNS name server']),
    good: example(['A CDN', 'A balancer', 'A job queue', 'A DNS name server']),
  },
  options: { alpha: alphaOption },
  *check(context) {
    const { quiz, options } = context;
    for (const { strategy, won, byLuck } of lengthWinners(quiz, options.alpha)) {
      yield {
        ...atQuestionList(quiz),
        variant: strategy,
        message: `always picking the ${strategy} option gets ${won.length} of ${plural(quiz.questions.length, 'question')} right, where luck gets ${Number(byLuck.toFixed(1))}`,
        help: quizHelp(context, won),
        giveAway: { cue: strategy },
        causes: won.map(({ pointer }) => pointer),
      };
    }
  },
});
