// The checks that need other files: whether a fix can be offered, and whether an exception or the baseline accepts a finding.
import { isFatal } from '../model/faults.js';
import type { FileIdentity, Match } from '../model/identity.js';
import { questionsBehind } from '../model/question.js';
import { isRefusal, withhold } from '../model/refusal.js';
import { coversKey, type ExceptionMatch, exceptionMatcher } from './exceptions.js';
import type { Linter } from './linter.js';
import type { FileDiagnostic } from './locate.js';
import { TranslationSync } from './moves/translations.js';
import type { ProjectFile } from './snapshot.js';

export interface ReviewedDiagnostic {
  readonly diagnostic: FileDiagnostic;
  readonly match: Match;
  readonly exceptions: ExceptionMatch;
  /** Exceptions cover all of its keys. */
  readonly isExcepted: boolean;
  /** The baseline accepts the keys that no exception covers. */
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

/** Says why a file-wide finding is still reported, although some of its questions have an exception. */
function withExceptionNote(
  linter: Linter,
  file: ProjectFile,
  diagnostic: FileDiagnostic,
  exceptions: ExceptionMatch,
): FileDiagnostic {
  const { pointer, causes, help } = diagnostic;
  const left = causes?.filter((_, index) => !coversKey(exceptions, index));
  const quiz = left?.length && left.length !== causes?.length && linter.parse(file).quiz;
  if (!quiz) return diagnostic;
  const [all, open] = [causes, left].map((list) => questionsBehind(quiz, { pointer, causes: list }).length);
  const note = `no exception covers ${open} of the ${all} questions behind this finding`;
  return { ...diagnostic, help: help ? `${help} (${note})` : note };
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
  const exceptionsOf = exceptionMatcher(linter, file);
  return diagnostics.map((diagnostic, index) => {
    const match = matches?.[index] ?? NO_MATCH;
    const exceptions = exceptionsOf(diagnostic);
    const isExcepted = diagnostic.keys.every((_, key) => coversKey(exceptions, key));
    const isBaselined =
      !isExcepted && diagnostic.keys.every((_, key) => match[key] ?? coversKey(exceptions, key));
    const checked = withExceptionNote(linter, file, withCheckedFix(diagnostic), exceptions);
    return { diagnostic: checked, match, exceptions, isExcepted, isBaselined };
  });
}

/** The diagnostic without the causes that exceptions cover. */
export function withoutExceptedCauses({ diagnostic, exceptions }: ReviewedDiagnostic): FileDiagnostic {
  return { ...diagnostic, causes: diagnostic.causes?.filter((_, index) => !coversKey(exceptions, index)) };
}
