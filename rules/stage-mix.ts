import { STAGES } from '../src/model/format.js';
import { hasStage } from '../src/model/question.js';
import { defineRule, listOf, type Stage } from '../src/plugin.js';
import { sum } from '../src/util/arithmetic.js';
import { sampleLesson, USUAL_STAGES } from './shared/examples.js';
import { atQuestionList } from './shared/places.js';

type Wanted = number | readonly [number, number];
type Mix = Record<Stage, Wanted>;
type Counts = Record<Stage, number>;

const least = (wanted: Wanted): number => (typeof wanted === 'number' ? wanted : Math.min(...wanted));
const most = (wanted: Wanted): number => (typeof wanted === 'number' ? wanted : Math.max(...wanted));

/** Whether `free` more questions can be given stages so that the counts make the mix. */
function canFit(counts: Counts, free: number, mix: Mix): boolean {
  if (STAGES.some((stage) => counts[stage] > most(mix[stage]))) return false;
  const needed = sum(STAGES, (stage) => Math.max(0, least(mix[stage]) - counts[stage]));
  return needed <= free && free <= sum(STAGES, (stage) => most(mix[stage]) - counts[stage]);
}

/** Whether doing as `one-pre-stage` says can give the mix: restaging, adding or removing `pre` questions. */
function onlyPreIsWrong(counts: Counts, free: number, mix: Mix): boolean {
  const extra = counts.pre - most(mix.pre);
  if (extra > 0 && most(mix.pre) > 0) {
    const trimmed = { ...counts, pre: most(mix.pre) };
    return canFit(trimmed, free, mix) || canFit(trimmed, free + extra, mix);
  }
  if (counts.pre > 0) return false;
  const opened = { ...counts, pre: 1 };
  const ways = [opened, { ...opened, check: counts.check - 1 }, { ...opened, post: counts.post - 1 }];
  return ways.some((way) => way.check >= 0 && way.post >= 0 && canFit(way, free, mix));
}

const describe = (counts: Mix): string =>
  listOf(
    STAGES.map((stage) => {
      const [from, to] = [least(counts[stage]), most(counts[stage])];
      return `${from === to ? from : `${from} to ${to}`} "${stage}"`;
    }),
    'and',
  );

const count = { type: 'integer', minimum: 0 };
const stageOption = (stage: Stage, value: Wanted) => ({
  anyOf: [count, { type: 'array', items: count, minItems: 2, maxItems: 2 }],
  default: value,
  description: `How many \`${stage}\` questions a quiz has: a number, or \`[min, max]\`.`,
});

export default defineRule<Mix>({
  id: 'stage-mix',
  level: 'error',
  traits: { needs: 'stage' },
  docs: {
    summary: 'A quiz does not have one `pre`, three `check` and two `post` questions.',
    why: 'Lessons of one shape let a learner know what to expect, and make their scores comparable. The rule is silent where mending what `one-pre-stage` reports would give the mix, so keep that rule on, with a `max` that matches `pre`.',
    bad: sampleLesson(['pre', 'check', 'post']),
    good: sampleLesson(USUAL_STAGES),
  },
  options: { pre: stageOption('pre', 1), check: stageOption('check', 3), post: stageOption('post', 2) },
  *check({ quiz, options: mix }) {
    const staged = quiz.questions.filter(hasStage);
    const counts = { pre: 0, check: 0, post: 0 };
    for (const { stage } of staged) counts[stage.value]++;
    const free = quiz.questions.length - staged.length;
    if (canFit(counts, free, mix) || onlyPreIsWrong(counts, free, mix)) return;
    const surplus = staged.filter(({ stage }) => counts[stage.value] > most(mix[stage.value]));
    yield {
      ...atQuestionList(quiz),
      message: `the quiz has ${describe(counts)} questions${free > 0 ? `, and ${free} with no valid stage` : ''}`,
      help: `add, remove or restage questions to get ${describe(mix)}`,
      // The file is a cause too, so that a baseline still accepts the finding when questions are only missing.
      causes: ['', ...surplus.map(({ pointer }) => pointer)],
    };
  },
});
