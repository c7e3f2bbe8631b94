import type { InlayHint, Range } from 'vscode-languageserver';
import { parentPointer } from '../model/pointer.js';
import { quote } from '../util/phrase.js';
import type { OpenQuiz } from './open-quiz.js';
import { contains } from './ranges.js';

/** VS Code cuts a line's hints at 43 characters. */
const ANSWER_LIMIT = 38;

/** The answer's text after `correct`, and a rule's hint on each option where one of them has its finding. */
export function inlayHints(open: OpenQuiz, range: Range): InlayHint[] {
  const { rules } = open.workspace.config;
  const hintsByList = new Map(
    open.diagnostics.flatMap(({ diagnostic: { rule, pointer } }) => {
      const hint = rules.get(rule)?.rule.traits?.optionHint;
      return hint ? [[parentPointer(pointer), hint] as const] : [];
    }),
  );
  const after = (pointer: string, label: string): InlayHint => ({
    position: open.rangeAt(pointer).end,
    label,
    paddingLeft: true,
  });
  return (open.parsed.quiz?.answerable ?? [])
    .flatMap(({ options, correct, answer }) => [
      ...options.value.flatMap((option) => {
        const label = hintsByList.get(options.pointer)?.(option);
        return label ? after(option.pointer, label) : [];
      }),
      after(correct.pointer, `→ ${quote(answer.value, ANSWER_LIMIT)}`),
    ])
    .filter(({ position }) => contains(range, position));
}
