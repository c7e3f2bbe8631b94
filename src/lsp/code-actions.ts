import { type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import { FIX_ALL, fixAll, quickFixes } from './fixes.js';
import { MOVE_OPTION, moveOption } from './move-option.js';
import type { OpenQuiz } from './open-quiz.js';

export const ACTION_KINDS = [CodeActionKind.QuickFix, MOVE_OPTION, FIX_ALL];

const isKindOf = (kind: string, base: string): boolean => base === '' || `${kind}.`.startsWith(`${base}.`);

export function codeActions(open: OpenQuiz, { range, context }: CodeActionParams): CodeAction[] {
  const only = context.only?.length ? context.only : [''];
  const mayWant = (kind: string): boolean =>
    only.some((base) => isKindOf(kind, base) || isKindOf(base, kind));
  open.quizzes.checkTranslationsOf(open.file);
  return [
    ...(mayWant(CodeActionKind.QuickFix) ? quickFixes(open, range) : []),
    ...(mayWant(MOVE_OPTION) ? moveOption(open, range.start) : []),
    ...(mayWant(FIX_ALL) ? fixAll(open) : []),
  ].filter(({ kind = '' }) => only.some((base) => isKindOf(kind, base)));
}
