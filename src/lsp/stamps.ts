import { statOf } from '../project/files/paths.js';

function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'missing';
}

/** Tells which files have changed on disk. Make it before reading them, so that no change slips between. */
export class Stamps {
  private readonly stamps: Map<string, string>;

  constructor(paths: readonly string[]) {
    this.stamps = new Map(paths.map((path) => [path, stampOf(path)]));
  }

  has(path: string): boolean {
    return this.stamps.has(path);
  }

  /** Those that were written, created or deleted since they were last asked about. */
  takeChanged(paths: readonly string[] = [...this.stamps.keys()]): string[] {
    return paths.filter((path) => {
      const before = this.stamps.get(path);
      this.stamps.set(path, stampOf(path));
      return this.stamps.get(path) !== before;
    });
  }
}
