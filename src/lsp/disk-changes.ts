import { statOf } from '../project/files/paths.js';

function versionOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'missing';
}

/** Tells which files have changed on disk. Make it before reading them, so that no change is missed. */
export class DiskChanges {
  private readonly versions: Map<string, string>;

  constructor(paths: readonly string[]) {
    this.versions = new Map(paths.map((path) => [path, versionOf(path)]));
  }

  has(path: string): boolean {
    return this.versions.has(path);
  }

  /** Those that were written, created or deleted since they were last asked about. */
  takeChanged(paths: readonly string[] = [...this.versions.keys()]): string[] {
    return paths.filter((path) => {
      const before = this.versions.get(path);
      this.versions.set(path, versionOf(path));
      return this.versions.get(path) !== before;
    });
  }
}
