import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver';
import type { Change } from '../engine/changes.js';
import { planFixes } from '../engine/fix.js';
import { isRefusal, type Refusal } from '../model/refusal.js';
import { printable } from '../util/phrase.js';
import { toDiagnostic } from './diagnostics.js';
import { alsoIn, changesFor } from './follow.js';
import type { OpenQuiz } from './open-quiz.js';
import type { Found } from './quizzes.js';
import { touches, wholeLines } from './ranges.js';
import { workspaceEdit } from './workspace-edit.js';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.quiz-lint`;

/** Each costs a pass over the file, and a selection may hold thousands. */
const MOST_QUICK_FIXES = 20;

function repair(open: OpenQuiz, { problem }: Found): Change[] | Refusal {
  const before = open.parsed.document.source;
  if (problem.rewrite) return [{ file: open.file, before, after: { ...before, text: problem.rewrite.text } }];
  return changesFor(open, problem.fix?.edits ?? []);
}

function quickFix(open: OpenQuiz, found: Found): CodeAction | undefined {
  const { fix } = found.diagnostic;
  const changes = repair(open, found);
  if (!fix || isRefusal(changes) || changes.length === 0) return undefined;
  const description = printable(fix.description).replace(/^./, (letter) => letter.toUpperCase());
  return {
    title: `${description}${alsoIn(open, changes)}${fix.safe ? '' : ' (unsafe)'}`,
    kind: CodeActionKind.QuickFix,
    isPreferred: fix.safe,
    diagnostics: [toDiagnostic(open, found)],
    edit: workspaceEdit(open, changes),
  };
}

/** For the findings at the cursor or, with none there, on its line. */
export function quickFixes(open: OpenQuiz, range: Range): CodeAction[] {
  const fixable = open.found.filter(({ diagnostic }) => diagnostic.fix);
  const within = (place: Range): Found[] =>
    fixable.filter(({ diagnostic }) => touches(open.toRange(diagnostic.range), place));
  const atCursor = within(range);
  return (atCursor.length > 0 ? atCursor : within(wholeLines(range)))
    .slice(0, MOST_QUICK_FIXES)
    .flatMap((found) => quickFix(open, found) ?? []);
}

/** What `--fix` does, but in this file alone: it may run on saving. */
export function fixAll(open: OpenQuiz): CodeAction[] {
  if (!open.found.some(({ diagnostic, isBaselined }) => diagnostic.fix?.safe && !isBaselined)) return [];
  const { groups } = planFixes(open.workspace, { unsafe: false, alone: true }, [open.file]);
  return groups.map(({ changes }) => ({
    title: 'Apply all safe quiz-lint fixes',
    kind: FIX_ALL,
    edit: workspaceEdit(open, changes),
  }));
}
