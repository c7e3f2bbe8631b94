import { tryParse } from '../../model/data.js';
import { BadEdit, editData, sameData } from '../../model/edit.js';
import { childPointer, parentPointer } from '../../model/pointer.js';
import type { Edit } from '../../model/rule.js';
import { applySplices } from '../../model/splice.js';
import { TextEditor } from './text-editor.js';

/** The parts of the file that an edit changes or moves. */
function scopesOf(edit: Edit): string[] {
  if (edit.op === 'insert' || edit.op === 'remove') return [parentPointer(edit.pointer)];
  return edit.op === 'rename'
    ? [edit.pointer, childPointer(parentPointer(edit.pointer), edit.key)]
    : [edit.pointer];
}

/** The parts of a file that edits have taken, so that no two in one pass touch the same. */
export class Claims {
  private readonly taken = new Set<string>();
  private readonly aroundTaken = new Set<string>();

  /** Takes what the edits need, unless some of it is taken. */
  tryTake(edits: readonly Edit[]): boolean {
    const scopes = edits.flatMap(scopesOf);
    if (
      scopes.some(
        (scope) => this.aroundTaken.has(scope) || lineage(scope).some((pointer) => this.taken.has(pointer)),
      )
    )
      return false;
    for (const scope of scopes) {
      this.taken.add(scope);
      for (const pointer of lineage(scope)) this.aroundTaken.add(pointer);
    }
    return true;
  }
}

const lineage = (pointer: string): string[] =>
  pointer === '' ? [''] : [pointer, ...lineage(parentPointer(pointer))];

/** Groups the edits so that each group can be spliced into the text at once. */
function intoPasses(fixes: readonly (readonly Edit[])[]): Edit[][] {
  const passes: Edit[][] = [];
  for (const edits of fixes) {
    let pass = 0;
    let claims = new Claims();
    for (const edit of edits) {
      if (!claims.tryTake([edit])) {
        pass++;
        claims = new Claims();
        claims.tryTake([edit]);
      }
      (passes[pass] ??= []).push(edit);
    }
  }
  return passes;
}

/**
 * The text after the fixes, which must not touch each other's parts. The result is parsed and checked against
 * the same edits on the data, and a `BadEdit` is thrown where they differ.
 */
export function applyEdits(text: string, fixes: readonly (readonly Edit[])[]): string {
  let expected: unknown = JSON.parse(text);
  for (const edit of fixes.flat()) expected = editData(expected, edit);
  let edited = text;
  for (const pass of intoPasses(fixes)) {
    const editor = new TextEditor(edited);
    edited = applySplices(
      edited,
      pass.flatMap((edit) => editor.splicesFor(edit)),
    );
  }
  if (!sameData(tryParse(edited), expected))
    throw new BadEdit('the edited text does not hold the edited data');
  return edited;
}
