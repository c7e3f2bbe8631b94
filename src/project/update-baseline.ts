import type { Diagnostic, Failure } from '../core/diagnostic.js';
import { FILE_FAULTS } from '../core/problem.js';
import type { Category } from '../core/rule.js';
import { type Entries, formatBaseline } from './baseline-file.js';
import type { Entry } from './baseline.js';
import { lintWorkspace } from './lint.js';
import { relativePath } from './paths.js';
import { ruleInfo } from './rule-info.js';
import { EntryUsage } from './stale.js';
import type { Workspace } from './workspace.js';
import { writeTogether } from './write.js';

export interface BaselineUpdate {
  /** With any, nothing was written: part of the project went unseen. */
  readonly failures: readonly Failure[];
  /** How many findings of the selected files are now accepted. */
  readonly accepted: Record<Category, number>;
  /** The accepted findings that break a quiz. */
  readonly broken: readonly Diagnostic[];
  /** Faults that no baseline can accept. */
  readonly refused: readonly Diagnostic[];
}

function without(entries: Entries, isDropped: (entry: Entry) => boolean): Entries {
  return new Map(
    [...entries].map(([path, rules]) => [
      path,
      new Map(
        [...rules].map(([rule, keys]) => [rule, keys.filter((key) => !isDropped({ path, rule, key }))]),
      ),
    ]),
  );
}

function save({ baselinePath, cwd }: Workspace, entries: Entries): void {
  writeTogether([
    { absolute: baselinePath, shown: relativePath(cwd, baselinePath), text: formatBaseline(entries) },
  ]);
}

const nameOf = ({ path, rule, key }: Entry): string => `${key} ${rule} ${path}`;

/** Drops the entries that no finding needs, and returns how many. */
export function pruneBaseline(
  workspace: Workspace,
  entries: Entries,
): { dropped: number; failures: readonly Failure[] } {
  const usage = new EntryUsage(workspace);
  const { failures } = lintWorkspace(workspace, workspace.selected, { onJudged: usage.record });
  const stale = new Set(usage.staleEntries(failures).map(nameOf));
  if (stale.size > 0)
    save(
      workspace,
      without(entries, (entry) => stale.has(nameOf(entry))),
    );
  return { dropped: stale.size, failures };
}

/** Makes the baseline hold today's findings for the selected files. Other files' entries stay. */
export function acceptFindings(workspace: Workspace): BaselineUpdate {
  const info = ruleInfo(workspace.config.rules);
  const usage = new EntryUsage(workspace);
  const accepted = { broken: 0, guessable: 0, style: 0 };
  const [broken, refused]: [Diagnostic[], Diagnostic[]] = [[], []];
  const today: Entry[] = [];
  const selected = new Set(workspace.selected);
  const { failures } = lintWorkspace(workspace, workspace.selected, {
    onJudged(file, judged, locate) {
      if (!selected.has(file)) return;
      usage.record(file, judged);
      for (const one of judged) {
        if (FILE_FAULTS.get(one.rule)?.fatal) {
          refused.push(locate(one));
          continue;
        }
        const category = info.get(one.rule)?.category ?? 'style';
        accepted[category]++;
        if (category === 'broken') broken.push(locate(one));
        for (const key of one.keys) today.push({ path: file.path, rule: one.rule, key });
      }
    },
  });
  if (failures.length > 0) return { failures, accepted, broken, refused };

  const before: Entries = workspace.baseline?.entries ?? new Map();
  const covered = new Set(usage.coveredPaths(before));
  // An entry that a moved file used is written again under the file's new path.
  const entries = without(
    before,
    (entry) => usage.isUsed(entry) || (covered.has(entry.path) && usage.canJudge(entry.path, entry.rule)),
  );
  for (const { path, rule, key } of today) {
    const rules = entries.get(path) ?? new Map<string, string[]>();
    const keys = rules.get(rule) ?? [];
    keys.push(key);
    entries.set(path, rules.set(rule, keys));
  }
  save(workspace, entries);
  return { failures, accepted, broken, refused };
}
