import { hasStage } from '../engine/other-format.js';
import type { Content } from '../readers/content.js';
import type { ProjectFile } from './files/file-set.js';

/** Finds out whether any quiz of a project has a stage. It reads files only when asked, and stops at the first. */
export class StageSearch {
  private readonly unread: ProjectFile[] = [];
  private readonly read = new Set<ProjectFile>();
  private found?: ProjectFile;

  constructor(private readonly sourceOf: (file: ProjectFile) => Content) {}

  include(files: Iterable<ProjectFile>): void {
    for (const file of files) if (!file.isOutsideProject) this.unread.push(file);
  }

  /** For a file whose text has changed. */
  forget(file: ProjectFile): void {
    if (this.read.delete(file)) this.unread.push(file);
    if (this.found === file) this.found = undefined;
  }

  /** A file from outside the project speaks for itself alone, so it is given as `own`. */
  findsAny(own?: ProjectFile): boolean {
    if (!this.found && own?.isOutsideProject && this.hasStage(own)) return true;
    while (!this.found) {
      const file = this.unread.pop();
      if (!file) return false;
      this.read.add(file);
      if (this.hasStage(file)) this.found = file;
    }
    return true;
  }

  private hasStage(file: ProjectFile): boolean {
    try {
      return hasStage(this.sourceOf(file).text);
    } catch {
      // Linting reports a file that can't be read.
      return false;
    }
  }
}
