import { hasStage } from '../src/model/question.js';
import { defineRule, plural } from '../src/plugin.js';
import { sampleLesson } from './shared/examples.js';
import { integerOption } from './shared/options.js';
import { atQuestionList, MAX_RELATED } from './shared/places.js';

export default defineRule<{ max: number }>({
  id: 'one-pre-stage',
  level: 'error',
  traits: { needs: 'stage' },
  docs: {
    summary: 'A quiz has no `pre` question, or more than one.',
    why: 'The `pre` question is asked before the lesson, to show the learner what they are about to learn. With none the lesson opens cold, and with several it opens with a test on what has not been taught.',
    bad: sampleLesson(['pre', 'pre', 'post']),
    good: sampleLesson(['pre', 'check', 'post']),
  },
  options: {
    max: integerOption('The most `pre` questions that a quiz may have.', 1),
  },
  *check({ quiz, options: { max } }) {
    const staged = quiz.questions.filter(hasStage);
    const pre = staged.filter(({ stage }) => stage.value === 'pre');
    const [extra, ...more] = pre.slice(max, max + 1 + MAX_RELATED);
    if (extra) {
      yield {
        pointer: extra.stage.pointer,
        variant: 'too-many',
        message: `${plural(pre.length, 'question')} have the stage "pre", but a quiz may have only ${max}`,
        help: `keep the best ${max === 1 ? 'opener' : `${max} openers`}, and make the ${pre.length - max === 1 ? 'other' : 'others'} "check" or "post"`,
        related: more.map(({ stage }) => ({ pointer: stage.pointer, message: 'also "pre"' })),
        causes: pre.map(({ pointer }) => pointer),
      };
      // A question whose stage is broken may be the `pre` one.
    } else if (pre.length === 0 && staged.length === quiz.questions.length) {
      yield {
        ...atQuestionList(quiz),
        variant: 'none',
        message: 'no question has the stage "pre"',
        help: 'open with a question that a learner can try before the lesson, and give it the stage "pre"',
        causes: [],
      };
    }
  },
});
