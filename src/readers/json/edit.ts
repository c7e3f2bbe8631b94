import { BadEdit, editData, EditScopes, sameData } from '../../model/edit.js';
import type { Edit } from '../../model/rule.js';
import { applySplices, composeSplices, type Splice } from '../../model/splice.js';
import { tryParse } from '../../util/json.js';
import { TextEditor } from './text-editor.js';

/** Groups the edits so that each group can be spliced into the text at once. */
function intoPasses(fixes: readonly (readonly Edit[])[]): Edit[][] {
  const passes: Edit[][] = [];
  for (const edits of fixes) {
    let pass = 0;
    let scopes = new EditScopes();
    for (const edit of edits) {
      if (!scopes.tryTake([edit])) {
        pass++;
        scopes = new EditScopes();
        scopes.tryTake([edit]);
      }
      (passes[pass] ??= []).push(edit);
    }
  }
  return passes;
}

/** `Document.edit` for valid JSON. */
export function editJson(text: string, fixes: readonly (readonly Edit[])[]): Splice[] {
  let expected: unknown = JSON.parse(text);
  for (const edit of fixes.flat()) expected = editData(expected, edit);
  let edited = text;
  let all: Splice[] = [];
  for (const pass of intoPasses(fixes)) {
    const editor = new TextEditor(edited);
    const splices = pass.flatMap((edit) => editor.splicesFor(edit));
    all = composeSplices(all, edited, splices);
    edited = applySplices(edited, splices);
  }
  if (!sameData(tryParse(applySplices(text, all)), expected))
    throw new BadEdit('the edited text does not hold the edited data');
  return all;
}
