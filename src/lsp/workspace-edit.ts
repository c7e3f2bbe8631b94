import type { TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { Change } from '../engine/changes.js';
import { Lines } from '../model/range.js';
import type { OpenQuiz } from './open-quiz.js';
import { splicesBetween } from './splices.js';

function textEdits(open: OpenQuiz, { file, before, after }: Change): TextEdit[] {
  const lines = new Lines(before.text);
  return splicesBetween(before.text, after.text).map((splice) => ({
    range: open.toRange(lines.rangeOf(splice), file),
    newText: splice.text,
  }));
}

/** With versions where the editor takes them, so that it refuses an edit for text that has changed since. */
export function workspaceEdit(open: OpenQuiz, changes: readonly Change[]): WorkspaceEdit {
  const documentChanges = changes.map((change) => ({
    textDocument: { uri: open.uriOf(change.file), version: open.draftOf(change.file)?.version ?? null },
    edits: textEdits(open, change),
  }));
  if (open.client.takesVersionedEdits) return { documentChanges };
  return {
    changes: Object.fromEntries(documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits])),
  };
}
