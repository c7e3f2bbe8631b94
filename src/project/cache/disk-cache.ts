import { BUILD_ID } from '#build-id';
import type { CacheEntry, Contents, ResultCache } from '../../engine/result-cache.js';
import type { ProjectFile } from '../../engine/snapshot.js';
import { cachePath, readCacheFile, sha256, writeCacheFile } from './cache-file.js';

/** For one project, in UTF-16 units. Files past that are checked each time. */
const MAX_SIZE = 32 * 2 ** 20;

/**
 * One file for each project and settings. Each line is a quiz: its path, its key, its facts and the rest of its
 * result, as JSON between tabs. A part is parsed only when it is needed.
 */
export class DiskCache implements ResultCache {
  private readonly path: string;
  private readonly lines = new Map<string, string>();
  private size: number;
  private hasChanged = false;

  /** `settings` stands for all that results depend on, apart from the files themselves. */
  constructor(folder: string, settings: string) {
    // Node's version decides what Unicode's classes and normal forms hold.
    this.path = cachePath(folder, JSON.stringify([BUILD_ID, process.version, settings]));
    const text = readCacheFile(this.path) ?? '';
    for (const line of text ? text.split('\n') : []) this.lines.set(line.slice(0, line.indexOf('\t')), line);
    this.size = text.length;
  }

  entryFor({ path, folder, translation }: ProjectFile, contents: Contents): CacheEntry {
    const name = JSON.stringify(path);
    const versions = contents.map((content) => content && [sha256(content.text), content.fault]);
    const start = `${name}\t${sha256(JSON.stringify([folder, translation, versions]))}\t`;
    const stored = this.lines.get(name);
    const parts = stored?.startsWith(start) ? stored.slice(start.length).split('\t') : [];
    const part = (index: number): object | undefined =>
      parts[index] ? (JSON.parse(parts[index]) as object) : undefined;
    return {
      facts: () => part(0) as ReturnType<CacheEntry['facts']>,
      result() {
        const rest = part(1);
        return rest && ({ ...part(0), ...rest } as ReturnType<CacheEntry['result']>);
      },
      store: ({ facts, ruleErrors, ...rest }, madeFrom) => {
        const hasChanged = madeFrom.some((content, index) => content?.text !== contents[index]?.text);
        if (hasChanged || this.size > MAX_SIZE || ruleErrors.length > 0) return;
        const values = [{ facts, ruleErrors }, ...('diagnostics' in rest ? [rest] : [])];
        const line = start + values.map((value) => JSON.stringify(value)).join('\t');
        this.size += line.length - (this.lines.get(name)?.length ?? 0);
        this.lines.set(name, line);
        this.hasChanged = true;
      },
    };
  }

  /** Writes what has changed, and drops the files that no longer exist. */
  save(exists: (path: string) => boolean): void {
    const kept = [...this.lines].filter(([name]) => exists(JSON.parse(name) as string));
    if (this.hasChanged || kept.length < this.lines.size)
      writeCacheFile(this.path, kept.map(([, line]) => line).join('\n'));
  }
}
