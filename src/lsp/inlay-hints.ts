import type { InlayHint, Range } from 'vscode-languageserver';
import { textLength } from '../language/width.js';
import { parentPointer } from '../model/pointer.js';
import { quote } from '../util/phrase.js';
import type { OpenQuiz } from './open-quiz.js';
import { contains } from './ranges.js';

const LENGTH_RULE = 'option-length-balance';

/** VS Code cuts a line's hints at 43 characters. */
const ANSWER_LIMIT = 38;

/** The answer's text after `correct`, and each option's length where one stands out. */
export function inlayHints(open: OpenQuiz, range: Range): InlayHint[] {
  const unbalanced = new Set(
    open.found.flatMap(({ diagnostic: { rule, pointer } }) =>
      rule === LENGTH_RULE ? parentPointer(pointer) : [],
    ),
  );
  const after = (pointer: string, label: string): InlayHint => ({
    position: open.rangeAt(pointer).end,
    label,
    paddingLeft: true,
  });
  return (open.parsed.quiz?.answerable ?? [])
    .flatMap(({ options, correct, answer }) => [
      ...(unbalanced.has(options.pointer) ? options.value : []).map(({ pointer, value }) =>
        after(pointer, `length ${textLength(value)}`),
      ),
      after(correct.pointer, `→ ${quote(answer.value, ANSWER_LIMIT)}`),
    ])
    .filter(({ position }) => contains(range, position));
}
