import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver';
import { changesFromFix } from '../engine/changes.js';
import { planFixes } from '../engine/fix.js';
import type { ReviewedDiagnostic } from '../engine/review.js';
import { isRefusal } from '../model/refusal.js';
import { printable } from '../util/phrase.js';
import { toLspDiagnostic } from './diagnostics.js';
import type { OpenQuiz } from './open-quiz.js';
import { touches, wholeLines } from './ranges.js';
import { alsoIn, workspaceEdit } from './workspace-edit.js';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.quiz-lint`;

/** Each costs a pass over the file, and a selection may hold thousands. */
const MAX_QUICK_FIXES = 20;

function quickFix(open: OpenQuiz, reviewed: ReviewedDiagnostic): CodeAction | undefined {
  const { fix } = reviewed.diagnostic;
  const changes = fix ? changesFromFix(open.workspace.linter, open.file, fix) : [];
  if (!fix || isRefusal(changes) || changes.length === 0) return undefined;
  const description = printable(fix.description).replace(/^./, (letter) => letter.toUpperCase());
  return {
    title: `${description}${alsoIn(open, changes)}${fix.safe ? '' : ' (unsafe)'}`,
    kind: CodeActionKind.QuickFix,
    isPreferred: fix.safe,
    diagnostics: [toLspDiagnostic(open, reviewed)],
    edit: workspaceEdit(open, changes),
  };
}

/** The first of the findings at the cursor or, with none there, on its line. */
export function findingsAt(
  open: OpenQuiz,
  all: readonly ReviewedDiagnostic[],
  range: Range,
): ReviewedDiagnostic[] {
  const within = (place: Range): ReviewedDiagnostic[] =>
    all.filter(({ diagnostic }) => touches(open.toRange(diagnostic.range), place));
  const atCursor = within(range);
  return (atCursor.length > 0 ? atCursor : within(wholeLines(range))).slice(0, MAX_QUICK_FIXES);
}

export function quickFixes(open: OpenQuiz, range: Range): CodeAction[] {
  const fixable = open.diagnostics.filter(({ diagnostic }) => diagnostic.fix);
  return findingsAt(open, fixable, range).flatMap((reviewed) => quickFix(open, reviewed) ?? []);
}

/** What `--fix` does, but in this file alone: it may run on saving. */
export function fixAll(open: OpenQuiz): CodeAction[] {
  if (!open.diagnostics.some(({ diagnostic, isBaselined }) => diagnostic.fix?.safe && !isBaselined))
    return [];
  const { groups } = planFixes(open.workspace.linter, [open.file], { unsafe: false, alone: true });
  return groups.map(({ changes }) => ({
    title: 'Apply all safe quiz-lint fixes',
    kind: FIX_ALL,
    edit: workspaceEdit(open, changes),
  }));
}
