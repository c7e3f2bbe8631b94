import type { InlayHint, Range } from 'vscode-languageserver';
import { marginsOf } from '../../rules/shared/targets.js';
import { withoutExceptedCauses } from '../engine/review.js';
import { optionsIn } from '../engine/run-rules.js';
import { lengthTarget, rangeText, rankText } from '../guess/targets.js';
import { needsLengths, questionsToRewrite } from '../guess/worklist.js';
import { textLength } from '../language/width.js';
import type { AnswerableQuestion } from '../model/quiz.js';
import { plural, quote } from '../util/phrase.js';
import type { OpenQuiz } from './open-quiz.js';
import { contains } from './ranges.js';

/** VS Code cuts a line's hints at 43 characters. */
const ANSWER_LIMIT = 38;

/** The answer's text after `correct`. Where lengths give an answer away: the target, and each option's length. */
export function inlayHints(open: OpenQuiz, range: Range): InlayHint[] {
  const { quiz } = open.parsed;
  if (!quiz) return [];
  const margins = marginsOf(optionsIn(open.workspace.config.latestSettingsFor(open.file.path)));
  const findings = open.diagnostics
    .map(withoutExceptedCauses)
    .filter((finding) => finding.giveAway && needsLengths(finding));
  const work = questionsToRewrite(quiz, findings, margins);
  const after = (pointer: string, label: string): InlayHint => ({
    position: open.rangeAt(pointer).end,
    label,
    paddingLeft: true,
  });
  const lengthHints = (question: AnswerableQuestion): InlayHint[] => {
    const target = work.has(question) && lengthTarget(quiz, question, margins);
    if (!target) return [];
    const rank = rankText(target);
    return [
      after(
        (question.question ?? question.options).pointer,
        `target ${rangeText(target)}${rank ? `, answer ${rank}` : ''}`,
      ),
      ...target.options.map(({ pointer, value }) => after(pointer, plural(textLength(value), 'char'))),
    ];
  };
  return quiz.answerable
    .flatMap((question) => [
      ...lengthHints(question),
      after(question.correct.pointer, `→ ${quote(question.answer.value, ANSWER_LIMIT)}`),
    ])
    .filter(({ position }) => contains(range, position));
}
