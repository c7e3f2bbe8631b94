import type { Position, Range } from 'vscode-languageserver';
import type * as model from '../model/range.js';

/** The linter counts from 1 and never counts a BOM. The protocol counts from 0, and counts a BOM that the editor sent. */
export function toLspRange({ start, end }: model.Range, hasBom = false): Range {
  const toPosition = ({ line, column }: model.Position): Position => ({
    line: line - 1,
    character: column - 1 + Number(hasBom && line === 1),
  });
  return { start: toPosition(start), end: toPosition(end) };
}

const isBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.character - b.character) < 0;

/** Ends count, since a cursor just after a word is still at it. */
export const touches = (a: Range, b: Range): boolean =>
  !isBefore(a.end, b.start) && !isBefore(b.end, a.start);

export const contains = (range: Range, position: Position): boolean =>
  touches(range, { start: position, end: position });

export const wholeLines = ({ start, end }: Range): Range => ({
  start: { line: start.line, character: 0 },
  end: { line: end.line, character: Infinity },
});
