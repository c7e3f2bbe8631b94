import { type CodeAction, CodeActionKind, type CodeActionParams, Command } from 'vscode-languageserver';
import { exceptionActions } from './add-exception.js';
import { FIX_ALL, fixAll, quickFixes } from './fixes.js';
import { MOVE_OPTION, moveOption } from './move-option.js';
import type { OpenQuiz } from './open-quiz.js';

export const ACTION_KINDS = [CodeActionKind.QuickFix, MOVE_OPTION, FIX_ALL];
export const APPLY_EDIT = 'quiz-lint.applyEdit';

const isKindOf = (kind: string, base: string): boolean => base === '' || `${kind}.`.startsWith(`${base}.`);

export function codeActions(open: OpenQuiz, { range, context }: CodeActionParams): (CodeAction | Command)[] {
  const only = context.only?.length ? context.only : [''];
  const mayWant = (kind: string): boolean =>
    only.some((base) => isKindOf(kind, base) || isKindOf(base, kind));
  open.quizzes.checkTranslationsOf(open.file);
  const actions = [
    ...(mayWant(CodeActionKind.QuickFix)
      ? [...quickFixes(open, range), ...exceptionActions(open, range)]
      : []),
    ...(mayWant(MOVE_OPTION) ? moveOption(open, range.start) : []),
    ...(mayWant(FIX_ALL) ? fixAll(open) : []),
  ].filter(({ kind = '' }) => only.some((base) => isKindOf(kind, base)));
  if (open.client.takesActionLiterals) return actions;
  return actions.flatMap(({ title, edit }) =>
    edit && open.client.appliesEdits ? Command.create(title, APPLY_EDIT, edit) : [],
  );
}
