import { lengthsIn } from '../../src/guess/lengths.js';
import type { Margin } from '../../src/guess/margins.js';
import {
  type LengthTarget,
  lengthTarget,
  lengthUnit,
  rangeText,
  rankText,
  REPLACE_REFERENCES,
  targetText,
  withWorkLeft,
} from '../../src/guess/targets.js';
import type { OptionsOf, RuleContext } from '../../src/model/rule.js';
import { type AnswerableQuestion, plural } from '../../src/plugin.js';
import { cached } from '../../src/util/cache.js';

/** The rules that compare the lengths of options, with the names of each pair of ratio and gap. */
const MARGIN_OPTIONS = [
  ['option-length-balance', 'ratio', 'gap'],
  ['option-length-balance', 'shortRatio', 'shortGap'],
  ['option-length-balance', 'distractorRatio', 'distractorGap'],
  ['no-stub-distractors', 'ratio', 'gap'],
] as const;

/** The margins that the project sets for a file. A target must pass them all. */
export const marginsOf = cached((optionsOf: OptionsOf): readonly Margin[] =>
  MARGIN_OPTIONS.flatMap(([rule, ratio, gap]) => {
    const options = optionsOf(rule);
    return options ? { ratio: options[ratio] as number, gap: options[gap] as number } : [];
  }),
);

const noOtherRules: OptionsOf = () => undefined;

/** From this length on, an answer is likelier to be wordy than its distractors are to be thin. */
const WORDY = 80;

/** Whether the range has no length left for a distractor that must be longer, or shorter, than this answer. */
function isAtEdge({ length: [low, high], rank, options }: LengthTarget, length: number): boolean {
  if (rank === undefined) return false;
  return (rank > 1 && length === high) || (rank < options.length && length === low && low > 1);
}

/** The help for a finding about the lengths in one question. */
export function questionHelp(
  { quiz, optionsOf = noOtherRules }: RuleContext<unknown>,
  question: AnswerableQuestion,
): string {
  const target = lengthTarget(quiz, question, marginsOf(optionsOf));
  if (!target) return REPLACE_REFERENCES;
  const shorter =
    target.length[0] > WORDY ? "; for a lower range, first move the answer's reasons to the explanation" : '';
  const edge = isAtEdge(target, lengthsIn(question).answer)
    ? '; the answer is at the edge of the range, so a distractor may go just past it'
    : '';
  return `${targetText(target)}${edge}; use real content, not filler${shorter}`;
}

const MAX_LISTED = 8;

/** The help for a finding about the lengths in several questions. */
export function quizHelp(
  { quiz, optionsOf = noOtherRules }: RuleContext<unknown>,
  questions: readonly AnswerableQuestion[],
): string {
  const margins = marginsOf(optionsOf);
  const work = withWorkLeft(quiz, questions, margins);
  const listed = work.slice(0, MAX_LISTED);
  const steps = listed.flatMap((question) => {
    const target = lengthTarget(quiz, question, margins);
    const rank = target && rankText(target);
    return target
      ? `question ${question.index + 1}, ${rangeText(target)}${rank ? `, answer ${rank}` : ''}`
      : [];
  });
  if (steps.length === 0) return REPLACE_REFERENCES;
  if (work.length > MAX_LISTED)
    steps.push(`\`quiz-lint report --format json\` has ${plural(work.length - MAX_LISTED, 'more question')}`);
  const unit = lengthUnit(listed.flatMap(({ options }) => options.value));
  return `rewrite the options to these lengths in ${unit}: ${steps.join('; ')}`;
}
