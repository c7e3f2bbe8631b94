import { resolve } from 'node:path';
import type { Failure } from '../core/diagnostic.js';
import type { FindingKey } from '../core/identity.js';
import { FILE_FAULTS } from '../core/problem.js';
import { plural } from '../text/phrase.js';
import type { Entries } from './baseline-file.js';
import type { Entry } from './baseline.js';
import type { ProjectFile } from './files.js';
import type { Judged } from './lint.js';
import { isWithin, statOf } from './paths.js';
import type { Workspace } from './workspace.js';

/** Follows a run, to tell afterwards which entries of the baseline no finding needs. */
export class EntryUsage {
  /** By path, then by rule. */
  private readonly used = new Map<string, Map<string, Set<FindingKey>>>();
  /** Files whose faults hide their other findings. */
  private readonly obscured = new Set<string>();

  /** Files whose old findings may be back once the new one is mended: no time to advise pruning. */
  private readonly newlyBroken = new Set<string>();

  constructor(private readonly workspace: Workspace) {}

  readonly record = (file: ProjectFile, judged: readonly Judged[]): void => {
    if (!this.workspace.baseline) return;
    for (const { rule, match, isBaselined } of judged) {
      if (!isBaselined && FILE_FAULTS.has(rule)) this.obscured.add(file.path);
      if (!isBaselined && this.workspace.config.rules.get(rule)?.rule.category === 'broken')
        this.newlyBroken.add(file.path);
      for (const entry of match) if (entry) this.keysUsed(entry.path, rule).add(entry.key);
    }
  };

  isUsed({ path, rule, key }: Entry): boolean {
    return this.keysUsed(path, rule).has(key);
  }

  private keysUsed(path: string, rule: string): Set<FindingKey> {
    let rules = this.used.get(path);
    if (!rules) this.used.set(path, (rules = new Map()));
    let keys = rules.get(rule);
    if (!keys) rules.set(rule, (keys = new Set()));
    return keys;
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

  /** A sentence for the user, where there are stale entries. */
  notice(failures: readonly Failure[]): string | undefined {
    const count = this.staleEntries(failures).filter(({ path }) => !this.newlyBroken.has(path)).length;
    if (count === 0) return undefined;
    return `${plural(count, 'baseline entry is', 'baseline entries are')} stale: "quiz-lint baseline --prune" drops what is no longer found.`;
  }

  staleEntries(failures: readonly Failure[]): Entry[] {
    const entries = this.workspace.baseline?.entries;
    if (!entries || failures.length > 0) return [];
    return this.coveredPaths(entries)
      .filter((path) => !this.obscured.has(path))
      .flatMap((path) =>
        [...(entries.get(path) ?? [])].flatMap(([rule, keys]) => {
          const used = this.keysUsed(path, rule);
          if (used.size === keys.length || !this.canJudge(path, rule)) return [];
          return keys.filter((key) => !used.has(key)).map((key) => ({ path, rule, key }));
        }),
      );
  }
}
