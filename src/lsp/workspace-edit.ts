import type { TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { Change } from '../engine/changes.js';
import { Lines } from '../model/range.js';
import type { Splice } from '../model/splice.js';
import { plural } from '../util/phrase.js';
import type { OpenQuiz } from './open-quiz.js';
import { toLspRange } from './ranges.js';

/** The protocol has no position inside a surrogate pair or a CRLF. */
const splitsPair = (text: string, at: number): boolean =>
  at > 0 && /^(?:\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF])/.test(text.slice(at - 1, at + 1));

/** The splice without the start and the end that it would leave as they are, so that the cursor stays in place. */
function narrow(before: string, { start, end, text }: Splice): Splice {
  const old = before.slice(start, end);
  const most = Math.min(old.length, text.length);
  let head = 0;
  while (head < most && old[head] === text[head]) head++;
  if (splitsPair(old, head) || splitsPair(text, head)) head--;
  let tail = 0;
  while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  if (splitsPair(old, old.length - tail) || splitsPair(text, text.length - tail)) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** The one edit that turns a document's text into another. */
export function replacement(before: string, after: string, hasBom?: boolean): TextEdit {
  const splice = narrow(before, { start: 0, end: before.length, text: after });
  return { range: toLspRange(new Lines(before).rangeOf(splice), hasBom), newText: splice.text };
}

function textEdits(open: OpenQuiz, { file, before, splices }: Change): TextEdit[] {
  const lines = new Lines(before.text);
  return splices
    .map((splice) => narrow(before.text, splice))
    .map((splice) => ({
      range: open.toRange(lines.rangeOf(splice), file),
      newText: splice.text,
    }));
}

/** With versions where the editor takes them, so that it refuses an edit for text that has changed since. */
export function workspaceEdit(open: OpenQuiz, changes: readonly Change[]): WorkspaceEdit {
  const documentChanges = changes.map((change) => ({
    textDocument: { uri: open.uriOf(change.file), version: open.bufferOf(change.file)?.version ?? null },
    edits: textEdits(open, change),
  }));
  if (open.client.takesVersionedEdits) return { documentChanges };
  return {
    changes: Object.fromEntries(documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits])),
  };
}

/** For an action's title, so that no other file changes unannounced. */
export function alsoIn(open: OpenQuiz, changes: readonly Change[]): string {
  const count = changes.filter(({ file }) => file !== open.file).length;
  return count === 0 ? '' : `, also in ${plural(count, 'translation')}`;
}
