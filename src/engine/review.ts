// The checks that need other files: whether a fix can be offered, and whether the baseline accepts a finding.
import { isFatal } from '../model/faults.js';
import type { FileIdentity, Match } from '../model/identity.js';
import { isRefusal, withhold } from '../model/refusal.js';
import type { Linter } from './linter.js';
import type { FileDiagnostic } from './locate.js';
import { TranslationSync } from './moves/translations.js';
import type { ProjectFile } from './snapshot.js';

export interface ReviewedDiagnostic {
  readonly diagnostic: FileDiagnostic;
  readonly match: Match;
  readonly isBaselined: boolean;
}

const NO_MATCH: Match = [];

/** Where no quiz of the project has a stage, another program may read the keys and answers as they are. */
function asUnsafe(diagnostic: FileDiagnostic): FileDiagnostic {
  return {
    ...diagnostic,
    fix: diagnostic.fix && { ...diagnostic.fix, safe: false },
    help: `${diagnostic.help} (the fix is unsafe: no quiz of the project has a "stage", so this may be another program's format)`,
  };
}

export function review(
  linter: Linter,
  file: ProjectFile,
  diagnostics: readonly FileDiagnostic[],
  identity: FileIdentity,
): ReviewedDiagnostic[] {
  const sync = new TranslationSync(linter, file);
  let hasStage: boolean | undefined;
  const withCheckedFix = (diagnostic: FileDiagnostic): FileDiagnostic => {
    const { fix, assumesFormat } = diagnostic;
    if (!fix || !('edits' in fix)) return diagnostic;
    const followers = sync.follow(fix.edits);
    if (isRefusal(followers)) return withhold(diagnostic, followers.reason);
    return assumesFormat && fix.safe && !(hasStage ??= linter.hasStage(file))
      ? asUnsafe(diagnostic)
      : diagnostic;
  };
  const canMatch = diagnostics.length > 0 && !diagnostics.some(({ rule }) => isFatal(rule));
  const matches = canMatch ? linter.baseline?.match(file.path, diagnostics, identity) : undefined;
  return diagnostics.map((diagnostic, index) => {
    const match = matches?.[index] ?? NO_MATCH;
    const isBaselined = match.length > 0 && !match.includes(undefined);
    return { diagnostic: withCheckedFix(diagnostic), match, isBaselined };
  });
}
