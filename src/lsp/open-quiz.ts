import type { Position, Range } from 'vscode-languageserver';
import type * as core from '../model/range.js';
import type { ProjectFile } from '../project/files/file-set.js';
import type { ParsedFile, Workspace } from '../project/workspace.js';
import type { Client } from './client.js';
import type { Draft } from './draft.js';
import type { Folders } from './folders.js';
import type { Found, Quizzes } from './quizzes.js';

/** A quiz that is open in the editor, with its project's places in the protocol's terms. */
export class OpenQuiz {
  constructor(
    readonly draft: Draft,
    readonly file: ProjectFile,
    readonly quizzes: Quizzes,
    readonly client: Client,
    private readonly folders: Folders,
  ) {}

  get workspace(): Workspace {
    return this.quizzes.workspace;
  }

  get parsed(): ParsedFile {
    return this.workspace.parse(this.file, true);
  }

  get found(): Found[] {
    return this.quizzes
      .foundIn(this.file)
      .filter(({ isBaselined }) => this.client.showBaselined || !isBaselined);
  }

  draftOf(file: ProjectFile): Draft | undefined {
    return file === this.file ? this.draft : this.quizzes.draftOf(file);
  }

  uriOf(file: ProjectFile): string {
    return this.draftOf(file)?.uri ?? this.folders.uriOf(file.absolute);
  }

  /** The linter counts from 1 and never counts a BOM. The protocol counts one that the editor has sent. */
  toRange({ start, end }: core.Range, file = this.file): Range {
    const bomWidth = this.draftOf(file)?.source.hasBom ? 1 : 0;
    const toPosition = ({ line, column }: core.Position): Position => ({
      line: line - 1,
      character: column - 1 + (line === 1 ? bomWidth : 0),
    });
    return { start: toPosition(start), end: toPosition(end) };
  }

  rangeAt(pointer: string): Range {
    return this.toRange(this.parsed.document.rangeOf({ pointer }));
  }
}
