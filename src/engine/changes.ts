import type { Failure } from '../model/diagnostic.js';
import type { Edit } from '../model/rule.js';
import type { ProjectFile } from '../project/files/file-set.js';
import { writeTogether } from '../project/files/write.js';
import type { Workspace } from '../project/workspace.js';
import { type Content, fullText } from '../readers/content.js';
import { applyEdits } from '../readers/json/edit.js';
import { reasonOf } from '../util/errors.js';
import type { FileEdits } from './moves/translations.js';

export interface Change {
  readonly file: ProjectFile;
  readonly before: Content;
  readonly after: Content;
}

/** The changes to a source and its translations, which are written together or not at all. */
export interface ChangeGroup {
  readonly changes: readonly Change[];
  /** How many fixes or moved questions they hold. */
  readonly count: number;
}

/** What the files would hold after the edits. Throws where an edit doesn't fit. */
export function editedSources(workspace: Workspace, all: readonly FileEdits[]): Change[] {
  const byFile = new Map<ProjectFile, (readonly Edit[])[]>(all.map(({ file }) => [file, []]));
  for (const { file, edits } of all) byFile.get(file)?.push(edits);
  return [...byFile].flatMap(([file, fixes]) => {
    const before = workspace.parse(file, true).document.source;
    const text = applyEdits(before.text, fixes);
    return text === before.text ? [] : [{ file, before, after: { text, hasBom: before.hasBom } }];
  });
}

/** Writes each group. One that fails leaves its files as they were, and the others still go ahead. */
export function writeChanges(
  workspace: Workspace,
  groups: readonly ChangeGroup[],
): { written: ChangeGroup[]; failures: Failure[] } {
  const written: ChangeGroup[] = [];
  const failures: Failure[] = [];
  for (const group of groups) {
    try {
      writeTogether(
        group.changes.map(({ file, before, after }) => ({
          absolute: file.absolute,
          shown: file.shown,
          before,
          text: fullText(after),
        })),
      );
      written.push(group);
    } catch (error) {
      failures.push({ file: group.changes[0]?.file.shown, message: reasonOf(error) });
    }
    for (const { file } of group.changes) workspace.setSource(file);
  }
  return { written, failures };
}

export function countChanges(groups: readonly ChangeGroup[]): { count: number; files: number } {
  return groups.reduce(
    (sum, { count, changes }) => ({ count: sum.count + count, files: sum.files + changes.length }),
    { count: 0, files: 0 },
  );
}
