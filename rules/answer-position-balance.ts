import { describeAnswer } from '../src/model/answer-wording.js';
import { answersOf } from '../src/model/question.js';
import { defineRule, plural, positionBias } from '../src/plugin.js';
import { sampleLesson, USUAL_STAGES } from './shared/examples.js';
import { alphaOption } from './shared/options.js';
import { atQuestionList } from './shared/places.js';
import { shuffleHelp } from './shared/shuffle-help.js';

export default defineRule<{ alpha: number }>({
  id: 'answer-position-balance',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'One slot holds the answer more often than chance allows.',
    why: 'Learners soon notice that the answer is always B. The test is exact and allows for any slot being the lucky one: with four options it takes 6 answers of 6, or 6 of 7. It does not ask for an even spread, which would be a pattern too.',
    bad: sampleLesson(USUAL_STAGES, [1, 1, 1, 1, 1, 1]),
    good: sampleLesson(USUAL_STAGES),
  },
  options: { alpha: alphaOption },
  traits: {
    needs: 'option-order',
    isPredictable: (answers, { alpha }) => positionBias(answers, alpha) !== undefined,
  },
  *check({ quiz, options: { alpha } }) {
    const answers = answersOf(quiz);
    const bias = positionBias(answers, alpha);
    if (!bias) return;
    // The bias must hold even if every broken question turns out to have its answer elsewhere.
    const misses = quiz.questions
      .filter(({ answers, options }) => answers.length === 0 || options?.value.length === 1)
      .map(({ options }) => ({
        slot: -1,
        optionCount: Math.max(options?.value.length ?? 0, bias.slot + 1, 2),
      }));
    if (misses.length > 0 && !positionBias(answers.concat(misses), alpha)) return;
    yield {
      ...atQuestionList(quiz),
      message: `${describeAnswer(quiz.format, [bias.slot])} in ${bias.count} of ${plural(quiz.questions.length, 'question')}, so a learner can guess by position`,
      help: shuffleHelp(quiz, (atBest) => {
        const left = positionBias(atBest, alpha);
        return left && atBest.findIndex(({ slot }) => slot === left.slot);
      }),
      giveAway: { cue: 'position' },
      causes: quiz.answerable
        .filter(({ answer }) => answer.index === bias.slot)
        .map(({ pointer }) => pointer),
    };
  },
});
