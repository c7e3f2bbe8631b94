import { type CodeAction, CodeActionKind, type Position } from 'vscode-languageserver';
import { type Change, changesFromFix } from '../engine/changes.js';
import { reorderOptions, swapOrder } from '../engine/moves/options.js';
import type { Option, Question, Quiz } from '../model/quiz.js';
import { isRefusal, type Refusal } from '../model/refusal.js';
import type { OpenQuiz } from './open-quiz.js';
import { contains, wholeLines } from './ranges.js';
import { alsoIn, workspaceEdit } from './workspace-edit.js';

export const MOVE_OPTION = `${CodeActionKind.Refactor}.move.option`;

const STEPS = { up: -1, down: 1 };

/** The option at the cursor, or the only one on its line. */
function optionAt(open: OpenQuiz, question: Question, position: Position): Option | undefined {
  const onLine = (question.options?.value ?? []).filter(({ pointer }) =>
    contains(wholeLines(open.rangeAt(pointer)), position),
  );
  return onLine.length === 1
    ? onLine[0]
    : onLine.find(({ pointer }) => contains(open.rangeAt(pointer), position));
}

function swap(open: OpenQuiz, quiz: Quiz, index: number, from: number, to: number): Change[] | Refusal {
  const question = quiz.answerable.find((candidate) => candidate.index === index);
  if (!question) return { reason: '"correct" names no option, so it could not follow' };
  const order = swapOrder(question, from, to);
  return changesFromFix(open.workspace.linter, open.file, { edits: reorderOptions(question, order) });
}

/** Swaps an option with its neighbour. `correct`, parallel lists and translations follow. */
export function moveOption(open: OpenQuiz, position: Position): CodeAction[] {
  const { quiz } = open.parsed;
  const question = quiz?.questions.find(({ pointer }) => contains(open.rangeAt(pointer), position));
  const option = question && optionAt(open, question, position);
  if (!quiz || !question || !option) return [];
  return Object.entries(STEPS).flatMap(([direction, step]): CodeAction | [] => {
    if (!question.options?.value[option.index + step]) return [];
    const [title, kind] = [`Move this option ${direction}`, `${MOVE_OPTION}.${direction}`];
    const changes = swap(open, quiz, question.index, option.index, option.index + step);
    if (!isRefusal(changes))
      return { title: title + alsoIn(open, changes), kind, edit: workspaceEdit(open, changes) };
    return open.client.showsDisabledActions ? { title, kind, disabled: changes } : [];
  });
}
