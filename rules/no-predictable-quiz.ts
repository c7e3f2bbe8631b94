import type { Outcome } from '../src/guess/luck.js';
import { slotPattern } from '../src/guess/slot-patterns.js';
import { winningCues } from '../src/guess/winning-cues.js';
import { slotName } from '../src/language/slots/labels.js';
import { answersOf } from '../src/model/question.js';
import type { RuleContext } from '../src/model/rule.js';
import {
  type AnswerableQuestion,
  defineRule,
  type Finding,
  plural,
  type Quiz,
  textLength,
} from '../src/plugin.js';
import { firstFew, formatCount } from '../src/util/phrase.js';
import answerPositionBalance from './answer-position-balance.js';
import noGuessableQuiz, { lengthWinners } from './no-guessable-quiz.js';
import { sampleLesson, USUAL_STAGES } from './shared/examples.js';
import { alphaOption } from './shared/options.js';
import { findingsOf } from './shared/other-rules.js';
import { atQuestionList } from './shared/places.js';
import { shuffleHelp } from './shared/shuffle-help.js';
import { quizHelp } from './shared/targets.js';

type Context = RuleContext<{ alpha: number }>;

const MAX_SLOTS_SHOWN = 12;

const score = ({ hits, tries, byLuck }: Outcome): string =>
  `${plural(hits.length, 'time')} out of ${formatCount(tries)}, where luck gives ${Number(byLuck.toFixed(1))}`;

const hitQuestions = ({ hits }: Outcome, { answerable }: Quiz): AnswerableQuestion[] =>
  hits.flatMap((index) => answerable[index] ?? []);

/** An answer that only ties with a distractor is not to blame, unless there is no other. */
function withoutTies(questions: AnswerableQuestion[]): AnswerableQuestion[] {
  const clear = questions.filter(({ answer, distractors }) =>
    distractors.every(({ value }) => textLength(value) !== textLength(answer.value)),
  );
  return clear.length > 0 ? clear : questions;
}

function* cueFindings(context: Context): Generator<Finding> {
  const { quiz, options } = context;
  const winners = winningCues(quiz.answerable, options.alpha);
  const other = winners.length > 0 && context.optionsOf?.(noGuessableQuiz.id);
  const reported = other ? lengthWinners(quiz, other.alpha as number) : [];
  for (const winner of winners) {
    const { id, cue, marks } = winner;
    if (reported.some(({ strategy }) => strategy === id)) continue;
    const hits = hitQuestions(winner, quiz);
    const questions = cue.kind === 'length' ? withoutTies(hits) : hits;
    const numbers = firstFew(
      questions.map(({ index }) => String(index + 1)),
      8,
    );
    const subject =
      marks === 'answer' ? `the answer ${cue.description}` : `only a distractor ${cue.description}`;
    yield {
      ...atQuestionList(quiz),
      variant: id,
      message: `${subject} ${score(winner)}`,
      help: cue.advice
        ? `in questions ${numbers}, ${cue.advice.charAt(0).toLowerCase()}${cue.advice.slice(1, -1)}`
        : quizHelp(context, questions),
      causes: questions.map(({ pointer }) => pointer),
      giveAway: { cue: cue.id },
    };
  }
}

function* slotFindings(context: Context): Generator<Finding> {
  const { quiz, options } = context;
  if (quiz.isShuffled) return;
  const answers = answersOf(quiz);
  const pattern = slotPattern(answers, options.alpha);
  if (!pattern || findingsOf(answerPositionBalance, context).length > 0) return;
  const slots = answers.slice(0, MAX_SLOTS_SHOWN).map(({ slot }) => slotName(slot));
  if (answers.length > MAX_SLOTS_SHOWN) slots.push('…');
  yield {
    ...atQuestionList(quiz),
    variant: pattern.id,
    message: `the answers run ${slots.join(', ')}: the answer ${pattern.description} ${score(pattern)}`,
    help: shuffleHelp(quiz, (atBest) => slotPattern(atBest, options.alpha)?.hits[0]),
    causes: hitQuestions(pattern, quiz).map(({ pointer }) => pointer),
    giveAway: { cue: 'position' },
    isMild: true,
  };
}

export default defineRule<{ alpha: number }>({
  id: 'no-predictable-quiz',
  level: 'error',
  category: 'guessable',
  docs: {
    summary: 'A strategy that needs no knowledge wins this quiz more often than luck allows.',
    why: 'A give-away that is patched often only moves: with one longer distractor in each question, the answer is always the second longest. The rule tries every rank by length, however small the difference, and the [strategies of wording](report.md#strategies). It also tries patterns in the order of the answers: a step forward or back, a repeat after one to five questions, and the slot used least. Those are warnings unless you set a level, and `quiz-lint shuffle` mends them. The tests are exact, and `alpha` is shared among the strategies, once for the options and once for the order. With four options it takes 5 questions of 5, 6 of 6 or 7 of 8. What `no-guessable-quiz` or `answer-position-balance` reports is not repeated.',
    bad: sampleLesson(USUAL_STAGES, [0, 1, 2, 3, 0, 1]),
    good: sampleLesson(USUAL_STAGES),
  },
  options: { alpha: alphaOption },
  traits: {
    isPredictable: (answers, { alpha }) => slotPattern(answers, alpha) !== undefined,
    readsOrder: true,
  },
  *check(context) {
    yield* cueFindings(context);
    yield* slotFindings(context);
  },
});
