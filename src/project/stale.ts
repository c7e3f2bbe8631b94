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
  private readonly unparsed = new Set<string>();
  /** Files whose old findings may be back once the new one is mended: no time to advise pruning. */
  private readonly newlyBroken = new Set<string>();

  private isWhole?: boolean;

  constructor(private readonly workspace: Workspace) {}

  readonly record = (file: ProjectFile, judged: readonly Judged[]): void => {
    if (!this.workspace.baseline) return;
    for (const { rule, match, isBaselined } of judged) {
      if (FILE_FAULTS.get(rule)?.fatal) this.unparsed.add(file.path);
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

  /**
   * Whether every file that an entry could have moved to, or have a copy in, was linted. With no config the
   * project is only the given paths, so they must hold all that the baseline knows of.
   */
  private sawWholeProject(): boolean {
    const { config, files, folders, selected, baseline } = this.workspace;
    const isInFolders = (path: string): boolean =>
      folders.some((folder) => isWithin(folder, resolve(config.root, path)));
    return (this.isWhole ??=
      folders.length > 0 &&
      (config.file
        ? selected.length === files.all.length
        : [...(baseline?.entries.keys() ?? [])].every(isInFolders)));
  }

  /** The paths of the baseline that the run speaks for. A file that can't be parsed says nothing of its findings. */
  coveredPaths(entries: Entries): string[] {
    const { config, files } = this.workspace;
    const selected = new Set(this.workspace.selected);
    return [...entries.keys()].filter((path) => {
      const file = files.get(path);
      if (file) return selected.has(file) && !this.unparsed.has(file.path);
      const isGone = config.file !== undefined || !statOf(resolve(config.root, path));
      return isGone && this.sawWholeProject() && this.unparsed.size === 0;
    });
  }

  /** Whether the run could have found what a rule has to say about a file. */
  canJudge(path: string, ruleId: string): boolean {
    const { config } = this.workspace;
    if (FILE_FAULTS.has(ruleId)) return true;
    const setting = config.settingsFor(path).find(({ id }) => id === ruleId);
    if (!setting || setting.level === 'off') return false;
    return !setting.rule.collect || config.file !== undefined || this.sawWholeProject();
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
