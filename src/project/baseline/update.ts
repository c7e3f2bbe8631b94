import type { Diagnostic } from '../../model/diagnostic.js';
import { FILE_FAULTS } from '../../model/faults.js';
import type { FindingKey } from '../../model/identity.js';
import type { Category } from '../../model/rule.js';
import { ruleInfo } from '../config/rule-info.js';
import type { ProjectFile } from '../files/file-set.js';
import { relativePath } from '../files/paths.js';
import { changeBaseline, entriesAt, type Entry, hasMergeConflict } from './file.js';
import { EntryUsage, type MatchedFinding, type RunScope } from './stale.js';

/** A file's findings, accepted or not, from a run with no failures. */
export interface FileFindings {
  readonly file: ProjectFile;
  readonly findings: readonly (MatchedFinding & { keys: readonly FindingKey[]; diagnostic: Diagnostic })[];
}

interface UpdateScope extends RunScope {
  readonly cwd: string;
  readonly baselinePath: string;
}

export interface BaselineUpdate {
  /** How many findings of the selected files are now accepted. */
  readonly accepted: Record<Category, number>;
  /** The accepted findings that break a quiz. */
  readonly broken: readonly Diagnostic[];
  /** Faults that no baseline can accept. */
  readonly refused: readonly Diagnostic[];
}

function save({ baselinePath, cwd }: UpdateScope, drop: readonly Entry[], add: readonly Entry[]): void {
  changeBaseline(baselinePath, relativePath(cwd, baselinePath), drop, add);
}

/** Drops the entries that no finding needs, and resolves a merge conflict. */
export function pruneBaseline(
  scope: UpdateScope,
  results: readonly FileFindings[],
): { dropped: number; wasMerged: boolean } {
  const usage = new EntryUsage(scope);
  for (const { file, findings } of results) usage.record(file, findings);
  const stale = usage.staleEntries();
  const wasMerged = hasMergeConflict(scope.baselinePath);
  if (stale.length > 0 || wasMerged) save(scope, stale, []);
  return { dropped: stale.length, wasMerged };
}

/** Makes the baseline hold today's findings for the selected files. Other files' entries stay. */
export function acceptFindings(scope: UpdateScope, results: readonly FileFindings[]): BaselineUpdate {
  const info = ruleInfo(scope.config.rules);
  const usage = new EntryUsage(scope);
  const accepted = { broken: 0, guessable: 0, style: 0 };
  const [broken, refused]: [Diagnostic[], Diagnostic[]] = [[], []];
  const [drop, add]: [Entry[], Entry[]] = [[], []];
  const selected = new Set(scope.selected);
  for (const { file, findings } of results.filter(({ file }) => selected.has(file))) {
    usage.record(file, findings);
    for (const { rule, keys, diagnostic } of findings) {
      if (FILE_FAULTS.get(rule)?.fatal) {
        refused.push(diagnostic);
        continue;
      }
      const category = info.get(rule)?.category ?? 'style';
      accepted[category]++;
      if (category === 'broken') broken.push(diagnostic);
      for (const key of keys) add.push({ path: file.path, rule, key });
    }
  }

  const { baseline } = scope;
  if (baseline) {
    for (const entry of [...baseline.entries.keys()].flatMap((path) => entriesAt(baseline.entries, path))) {
      const isUsed = usage.isUsed(entry);
      if (!isUsed && !usage.covers(entry.path)) continue;
      drop.push(entry);
      // An entry that this run can't judge stays, and follows its lesson: another may have taken the path.
      if (!isUsed && !usage.canJudge(entry)) add.push({ ...entry, path: baseline.currentPath(entry) });
    }
  }
  save(scope, drop, add);
  return { accepted, broken, refused };
}
