import type { Position, Range } from 'vscode-languageserver';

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
