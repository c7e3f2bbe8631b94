import { resolve } from 'node:path';
import { lintWorkspace } from '../engine/lint.js';
import { byPosition, type Diagnostic, type Failure } from '../model/diagnostic.js';
import type { RuleFinding } from '../model/faults.js';
import type { ProjectFile } from '../project/files/file-set.js';
import { readContent } from '../project/files/read.js';
import type { Workspace } from '../project/workspace.js';
import type { Content } from '../readers/content.js';
import type { Draft } from './draft.js';
import { Stamps } from './stamps.js';

/** A finding as the CLI shows it, with the problem behind it. */
export interface Found {
  readonly diagnostic: Diagnostic;
  readonly problem: RuleFinding;
  readonly isBaselined: boolean;
}

/** The editor shows decoded text, but saves it in the encoding that the file has. */
function encodingFaultOf(file: ProjectFile): RuleFinding | undefined {
  try {
    const { fault } = readContent(file.absolute);
    return fault?.rule === 'encoding' ? { ...fault, rewrite: undefined } : undefined;
  } catch {
    return undefined;
  }
}

/** A project's quizzes with the editor's drafts in the place of their files, and what is found in them. */
export class Quizzes {
  private drafts: ReadonlyMap<ProjectFile, Draft> = new Map();
  private readonly stamps: Stamps;
  private readonly encodingFaults = new Map<ProjectFile, RuleFinding | undefined>();
  private readonly found = new Map<ProjectFile, Found[]>();

  constructor(
    readonly workspace: Workspace,
    private readonly onFailure: (failure: Failure) => void,
  ) {
    this.stamps = new Stamps(workspace.files.all.map(({ absolute }) => absolute));
  }

  draftOf(file: ProjectFile): Draft | undefined {
    return this.drafts.get(file);
  }

  useDrafts(drafts: ReadonlyMap<ProjectFile, Draft>): void {
    const before = this.drafts;
    this.drafts = drafts;
    for (const file of new Set([...before.keys(), ...drafts.keys()]))
      if (before.get(file) !== drafts.get(file)) this.replace(file);
  }

  /** Forgets the files that have changed on disk. */
  checkDisk(files: readonly ProjectFile[] = this.workspace.files.all): void {
    const changed = new Set(this.stamps.takeChanged(files.map(({ absolute }) => absolute)));
    for (const file of files.filter(({ absolute }) => changed.has(absolute))) {
      this.encodingFaults.delete(file);
      this.replace(file);
    }
  }

  /** Edits for a translation that is not open must fit what is on disk now, watched or not. */
  checkTranslationsOf(source: ProjectFile): void {
    const { files } = this.workspace;
    this.checkDisk(files.translationPathsOf(source).flatMap((path) => files.get(path) ?? []));
  }

  /** Lints those of the files that need it, in one run. */
  lint(files: readonly ProjectFile[]): void {
    const fresh = new Map(files.filter((file) => !this.found.has(file)).map((file) => [file, [] as Found[]]));
    if (fresh.size === 0) return;
    const { failures } = lintWorkspace(this.workspace, [...fresh.keys()], {
      onJudged(file, judged, locate) {
        const list = fresh.get(file);
        for (const one of judged)
          list?.push({ diagnostic: locate(one), problem: one.problem, isBaselined: one.isBaselined });
      },
    });
    for (const [file, list] of fresh)
      this.found.set(
        file,
        list.sort((a, b) => byPosition(a.diagnostic, b.diagnostic)),
      );
    failures.forEach(this.onFailure);
  }

  foundIn(file: ProjectFile): readonly Found[] {
    this.lint([file]);
    return this.found.get(file) ?? [];
  }

  /** The file that a diagnostic names. */
  fileShownAs(shown: string): ProjectFile | undefined {
    return this.workspace.files.find(resolve(this.workspace.cwd, shown));
  }

  private replace(file: ProjectFile): void {
    this.workspace.setSource(file, this.unsavedSource(file));
    // Any file may hold a copy or a translation of this one.
    this.found.clear();
  }

  private unsavedSource(file: ProjectFile): Content | undefined {
    const source = this.drafts.get(file)?.source;
    if (!source) return undefined;
    if (!this.encodingFaults.has(file)) this.encodingFaults.set(file, encodingFaultOf(file));
    return { ...source, fault: source.fault ?? this.encodingFaults.get(file) };
  }
}
