import { lintFiles } from '../engine/lint.js';
import type { ReviewedDiagnostic } from '../engine/review.js';
import type { ProjectFile } from '../engine/snapshot.js';
import { byPosition, type Failure } from '../model/diagnostic.js';
import type { RuleFinding } from '../model/faults.js';
import type { DiskFile } from '../project/files/file-set.js';
import { readContent } from '../project/files/read.js';
import type { Workspace } from '../project/workspace.js';
import type { Content } from '../readers/content.js';
import { attempt } from '../util/errors.js';
import type { EditorBuffer } from './buffer.js';
import { DiskChanges } from './disk-changes.js';

/** The editor shows decoded text, but saves it in the encoding that the file has. */
function encodingFaultOf(file: DiskFile): RuleFinding | undefined {
  const fault = attempt(() => readContent(file.absolute))?.fault;
  return fault?.rule === 'encoding' ? { ...fault, rewrite: undefined } : undefined;
}

/** A project's quizzes with the editor's buffers in the place of their files, and what is found in them. */
export class Quizzes {
  private buffers: ReadonlyMap<DiskFile, EditorBuffer> = new Map();
  private readonly diskChanges: DiskChanges;
  private readonly encodingFaults = new Map<DiskFile, RuleFinding | undefined>();
  private readonly reviewed = new Map<ProjectFile, ReviewedDiagnostic[]>();

  constructor(
    readonly workspace: Workspace,
    private readonly onFailure: (failure: Failure, rule?: string) => void,
  ) {
    this.diskChanges = new DiskChanges(workspace.files.all.map(({ absolute }) => absolute));
  }

  bufferOf(file: ProjectFile): EditorBuffer | undefined {
    return this.buffers.get(file as DiskFile);
  }

  useBuffers(buffers: ReadonlyMap<DiskFile, EditorBuffer>): void {
    const before = this.buffers;
    this.buffers = buffers;
    for (const file of new Set([...before.keys(), ...buffers.keys()]))
      if (before.get(file) !== buffers.get(file)) this.replace(file);
  }

  /** Forgets the files that have changed on disk. */
  checkDisk(files: readonly DiskFile[] = this.workspace.files.all): void {
    const changed = new Set(this.diskChanges.takeChanged(files.map(({ absolute }) => absolute)));
    for (const file of files.filter(({ absolute }) => changed.has(absolute))) {
      this.encodingFaults.delete(file);
      this.replace(file);
    }
  }

  /** Edits for a translation that is not open must fit what is on disk now, watched or not. */
  checkTranslationsOf(source: DiskFile): void {
    const { files } = this.workspace;
    this.checkDisk(files.translationsOf(source).flatMap(({ file }) => file ?? []));
  }

  /** Lints those of the files that need it, in one run. */
  lint(files: readonly DiskFile[]): void {
    const needed = files.filter((file) => !this.reviewed.has(file));
    if (needed.length === 0) return;
    const run = lintFiles(this.workspace.linter, needed);
    for (const file of needed) {
      const all = run.files.find((linted) => linted.file === file)?.diagnostics ?? [];
      this.reviewed.set(
        file,
        all.toSorted((a, b) => byPosition(a.diagnostic, b.diagnostic)),
      );
    }
    const rules = new Map([...run.ruleFailures].map(([rule, failure]) => [failure, rule]));
    for (const failure of [...this.workspace.failures, ...run.failures])
      this.onFailure(failure, rules.get(failure));
  }

  diagnosticsOf(file: DiskFile): readonly ReviewedDiagnostic[] {
    this.lint([file]);
    return this.reviewed.get(file) ?? [];
  }

  private replace(file: DiskFile): void {
    this.workspace.linter.setContent(file, this.unsavedContent(file));
    // Any file may hold a copy or a translation of this one.
    this.reviewed.clear();
  }

  private unsavedContent(file: DiskFile): Content | undefined {
    const content = this.buffers.get(file)?.content;
    if (!content) return undefined;
    if (!this.encodingFaults.has(file)) this.encodingFaults.set(file, encodingFaultOf(file));
    return { ...content, fault: content.fault ?? this.encodingFaults.get(file) };
  }
}
