import { resolve } from 'node:path';
import type { Range } from 'vscode-languageserver';
import type * as model from '../model/range.js';
import type { ParsedFile } from '../engine/parsed-file.js';
import type { ReviewedDiagnostic } from '../engine/review.js';
import type { ProjectFile } from '../engine/snapshot.js';
import type { DiskFile } from '../project/files/file-set.js';
import type { Workspace } from '../project/workspace.js';
import type { EditorBuffer } from './buffer.js';
import type { Client } from './client.js';
import type { Folders } from './folders.js';
import type { ProjectLocation } from './location.js';
import type { Quizzes } from './quizzes.js';
import { toLspRange } from './ranges.js';

/** A quiz that is open in the editor, with its project's places in the protocol's terms. */
export class OpenQuiz {
  constructor(
    readonly buffer: EditorBuffer,
    readonly file: DiskFile,
    readonly quizzes: Quizzes,
    readonly client: Client,
    private readonly folders: Folders,
    readonly location: ProjectLocation,
    /** Every open document, quiz or not. */
    private readonly buffers: readonly EditorBuffer[],
  ) {}

  get workspace(): Workspace {
    return this.quizzes.workspace;
  }

  get parsed(): ParsedFile {
    return this.workspace.linter.parse(this.file);
  }

  get diagnostics(): ReviewedDiagnostic[] {
    return this.quizzes
      .diagnosticsOf(this.file)
      .filter(({ isBaselined }) => this.client.showBaselined || !isBaselined);
  }

  bufferOf(file: ProjectFile): EditorBuffer | undefined {
    return file === this.file ? this.buffer : this.quizzes.bufferOf(file);
  }

  uriOf(file: ProjectFile): string {
    return this.bufferOf(file)?.uri ?? this.folders.uriOf(resolve(this.workspace.config.root, file.path));
  }

  /** A file that is not a quiz, such as the config, with its buffer if it is open. */
  documentAt(path: string): { uri: string; buffer?: EditorBuffer } {
    const buffer = this.buffers.findLast((one) => one.path === path);
    return { uri: buffer?.uri ?? this.folders.uriOf(path), buffer };
  }

  toRange(range: model.Range, file: ProjectFile = this.file): Range {
    return toLspRange(range, this.bufferOf(file)?.content.hasBom);
  }

  rangeAt(pointer: string): Range {
    return this.toRange(this.parsed.document.rangeOf({ pointer }));
  }
}
