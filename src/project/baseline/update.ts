import { coversKey } from '../../engine/exceptions.js';
import type { LintRun } from '../../engine/lint.js';
import { toDiagnostic } from '../../engine/locate.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { isFatal } from '../../model/faults.js';
import type { Entry } from '../../model/identity.js';
import type { Category } from '../../model/rule.js';
import { sum } from '../../util/arithmetic.js';
import { ruleInfo } from '../config/rule-info.js';
import { relativePath } from '../files/paths.js';
import { allEntries, changeBaseline, hasMergeConflict } from './file.js';
import { EntryUsage, type RunScope } from './stale.js';

interface UpdateScope extends RunScope {
  readonly cwd: string;
  readonly baselinePath: string;
}

export interface BaselineUpdate {
  /** How many findings of the selected files are now accepted. */
  readonly accepted: Record<Category, number>;
  /** How many findings were left out, since exceptions cover them. */
  readonly excepted: number;
  /** The accepted findings that break a quiz. */
  readonly broken: readonly Diagnostic[];
  /** Faults that no baseline can accept. */
  readonly refused: readonly Diagnostic[];
}

function save({ baselinePath, cwd }: UpdateScope, drop: readonly Entry[], add: readonly Entry[]): void {
  changeBaseline(baselinePath, relativePath(cwd, baselinePath), drop, add);
}

/** Drops the entries that no finding needs, and resolves a merge conflict. */
export function pruneBaseline(scope: UpdateScope, run: LintRun): { dropped: number; wasMerged: boolean } {
  const stale = new EntryUsage(scope, run).staleEntries();
  const wasMerged = hasMergeConflict(scope.baselinePath);
  if (stale.length > 0 || wasMerged) save(scope, stale, []);
  return { dropped: stale.length, wasMerged };
}

/** Makes the baseline hold today's findings for the selected files. Other files' entries stay. */
export function acceptFindings(scope: UpdateScope, run: LintRun): BaselineUpdate {
  const info = ruleInfo(scope.config.rules);
  const selected = new Set(scope.selected);
  const linted = run.files.filter(({ file }) => selected.has(file));
  const usage = new EntryUsage(scope, { ...run, files: linted });
  const accepted = { broken: 0, guessable: 0, style: 0 };
  const [broken, refused]: [Diagnostic[], Diagnostic[]] = [[], []];
  const [drop, add]: [Entry[], Entry[]] = [[], []];
  for (const { file, diagnostics } of linted) {
    const fatal = diagnostics.find(({ diagnostic }) => isFatal(diagnostic.rule));
    if (fatal) refused.push(toDiagnostic(fatal.diagnostic, file, scope.files));
    for (const { diagnostic, exceptions } of fatal ? [] : diagnostics) {
      const { rule, keys } = diagnostic;
      const category = info.get(rule)?.category ?? 'style';
      accepted[category]++;
      if (category === 'broken') broken.push(toDiagnostic(diagnostic, file, scope.files));
      for (const [index, key] of keys.entries())
        if (!coversKey(exceptions, index)) add.push({ path: file.path, rule, key });
    }
  }
  for (const { entry } of run.course.entries()) add.push(entry);
  for (const { diagnostic } of run.course.findings)
    accepted[info.get(diagnostic.rule)?.category ?? 'style']++;

  const { baseline } = scope;
  if (baseline) {
    for (const entry of allEntries(baseline.entries)) {
      const isUsed = usage.isUsed(entry);
      if (!isUsed && !usage.covers(entry.path)) continue;
      drop.push(entry);
      // An entry that this run can't judge stays, and follows its lesson: another may have taken the path.
      if (!isUsed && !usage.canJudge(entry)) add.push({ ...entry, path: baseline.currentPath(entry) });
    }
  }
  save(scope, drop, add);
  const excepted = sum(linted, (one) => one.excepted.length);
  return { accepted, excepted, broken, refused };
}
