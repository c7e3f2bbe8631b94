import { BadEdit } from '../model/edit.js';
import type { Rewrite } from '../model/faults.js';
import { isRefusal, type Refusal } from '../model/refusal.js';
import type { Fix } from '../model/rule.js';
import { applySplices, type Splice } from '../model/splice.js';
import type { Content } from '../readers/content.js';
import { groupBy } from '../util/group-by.js';
import type { Linter } from './linter.js';
import { type FileEdits, TranslationSync } from './moves/translations.js';
import type { ProjectFile } from './snapshot.js';

export interface Change {
  readonly file: ProjectFile;
  readonly before: Content;
  readonly after: Content;
  /** What turns the text of `before` into that of `after`. */
  readonly splices: readonly Splice[];
}

/** The changes to a source and its translations, which are written together or not at all. */
export interface ChangeGroup {
  readonly changes: readonly Change[];
  /** How many fixes or moved questions they hold. */
  readonly count: number;
}

function changeOf(file: ProjectFile, before: Content, splices: readonly Splice[]): Change {
  return {
    file,
    before,
    splices,
    after: { text: applySplices(before.text, splices), hasBom: before.hasBom },
  };
}

/** What the files would hold after the edits. Throws a `BadEdit` where one doesn't fit. */
export function changesFromEdits(linter: Linter, all: readonly FileEdits[]): Change[] {
  return [...groupBy(all, ({ file }) => file)]
    .map(([file, list]) => {
      const { document } = linter.parse(file);
      return changeOf(file, document.content, document.edit(list.map(({ edits }) => edits)));
    })
    .filter(({ before, after }) => before.text !== after.text);
}

/** The changes that one fix makes to a file and to the translations that must follow it, or why it can't be made. */
export function changesFromFix(
  linter: Linter,
  file: ProjectFile,
  fix: Pick<Fix, 'edits'> | Rewrite,
): Change[] | Refusal {
  if (!('edits' in fix)) return [changeOf(file, linter.parse(file).document.content, fix.splices)];
  const followers = new TranslationSync(linter, file).follow(fix.edits);
  if (isRefusal(followers)) return followers;
  return orRefusal(() => changesFromEdits(linter, [{ file, edits: fix.edits }, ...followers]));
}

export function orRefusal(makeChanges: () => Change[]): Change[] | Refusal {
  try {
    return makeChanges();
  } catch (error) {
    if (error instanceof BadEdit) return { reason: error.message };
    throw error;
  }
}

export function countChanges(groups: readonly ChangeGroup[]): { count: number; files: number } {
  return groups.reduce(
    (sum, { count, changes }) => ({ count: sum.count + count, files: sum.files + changes.length }),
    { count: 0, files: 0 },
  );
}
