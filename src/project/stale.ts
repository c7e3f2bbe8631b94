import { resolve } from 'node:path';
import type { Entries } from './baseline-file.js';
import type { Entry } from './baseline.js';
import type { ProjectFile } from './files.js';
import type { Judged } from './lint.js';
import { isWithin, statOf } from './paths.js';
import type { Workspace } from './workspace.js';
import type { Failure } from '../core/diagnostic.js';
import { FILE_FAULTS } from '../core/problem.js';

/** Follows a run, to tell afterwards which entries of the baseline no finding needs. */
export class EntryUsage {
  private readonly used = new Map<string, Set<string>>();
  /** Files whose faults hide their other findings. */
  private readonly obscured = new Set<string>();

  constructor(private readonly workspace: Workspace) {}

  readonly record = (file: ProjectFile, judged: readonly Judged[]): void => {
    for (const { rule, match, isBaselined } of judged) {
      if (FILE_FAULTS.has(rule) && !isBaselined) this.obscured.add(file.path);
      for (const entry of match) {
        if (!entry) continue;
        const keys = this.used.get(entry.path) ?? new Set();
        this.used.set(entry.path, keys.add(`${entry.rule} ${entry.key}`));
      }
    }
  };

  isUsed({ path, rule, key }: Entry): boolean {
    return this.used.get(path)?.has(`${rule} ${key}`) ?? false;
  }

  /** The paths of the baseline that the run speaks for: selected files, and what is gone from selected folders. */
  coveredPaths(entries: Entries): string[] {
    const { config, files, folders } = this.workspace;
    const selected = new Set(this.workspace.selected);
    return [...entries.keys()].filter((path) => {
      const file = files.get(path);
      if (file) return selected.has(file);
      const absolute = resolve(config.root, path);
      return (
        folders.some((folder) => isWithin(folder, absolute)) &&
        (config.file !== undefined || !statOf(absolute))
      );
    });
  }

  /** Whether the run could have found what a rule has to say about a file. */
  canJudge(path: string, ruleId: string): boolean {
    const { config, files, folders } = this.workspace;
    if (!files.get(path) || FILE_FAULTS.has(ruleId)) return true;
    const setting = config.settingsFor(path).find(({ id }) => id === ruleId);
    // With no config the project is only the given paths, so a copy elsewhere goes unseen.
    const seesWholeProject = config.file !== undefined || folders.length > 0;
    return setting !== undefined && setting.level !== 'off' && (!setting.rule.collect || seesWholeProject);
  }

  staleEntries(failures: readonly Failure[]): Entry[] {
    const entries = this.workspace.baseline?.entries;
    if (!entries || failures.length > 0) return [];
    return this.coveredPaths(entries)
      .filter((path) => !this.obscured.has(path))
      .flatMap((path) =>
        [...(entries.get(path) ?? [])].flatMap(([rule, keys]) => {
          const unused = keys.map((key) => ({ path, rule, key })).filter((entry) => !this.isUsed(entry));
          return unused.length > 0 && this.canJudge(path, rule) ? unused : [];
        }),
      );
  }
}
