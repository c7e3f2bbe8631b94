import type { Comparison } from '../compare/types.js';
import type { Failure } from '../model/diagnostic.js';
import { forbiddenChanges } from '../output/compare/wording.js';
import { errorMessage } from '../process/exit.js';
import { compareWith } from '../project/compare.js';
import type { Workspace } from '../project/workspace.js';
import type { Changes } from './changes.js';
import type { WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';

export interface CompareOutcome {
  /** Absent where there is nothing to show. */
  readonly comparison?: Comparison;
  /** These two decide the verdict, so they are empty without `fail-on`. */
  readonly forbidden: readonly string[];
  readonly failures: readonly Failure[];
  readonly notes: readonly string[];
}

const NOTHING: CompareOutcome = { forbidden: [], failures: [], notes: [] };

const hasNews = ({ changes, failures, moved }: Comparison): boolean =>
  changes.length + failures.length + moved > 0;

/** Compares on a pull request, and with `fail-on` on any event. Call it before the selection is narrowed. */
export function compareEvent(
  workspace: Workspace,
  { paths, failOn }: Inputs,
  event: WorkflowEvent,
  { diff, whyNoDiff }: Changes,
  isScored: boolean,
): CompareOutcome {
  const isGuarded = failOn.length > 0;
  if (!isGuarded && !event.name.startsWith('pull_request')) return NOTHING;
  const unchecked = (why?: string): CompareOutcome => ({
    ...NOTHING,
    failures: [{ message: `fail-on can't be checked: ${why}` }],
  });
  if (!diff) return isGuarded ? unchecked(whyNoDiff) : NOTHING;
  let comparison: Comparison;
  try {
    comparison = compareWith(workspace, paths, diff, { isScored });
  } catch (error) {
    const why = errorMessage(error);
    return isGuarded ? unchecked(why) : { ...NOTHING, notes: [`The quizzes could not be compared: ${why}`] };
  }
  return {
    comparison: hasNews(comparison) ? comparison : undefined,
    forbidden: forbiddenChanges(comparison, 'fail-on', failOn),
    // Linting reports the paths that could not be searched.
    failures: isGuarded ? comparison.failures.filter((failure) => !workspace.failures.includes(failure)) : [],
    notes: [],
  };
}
