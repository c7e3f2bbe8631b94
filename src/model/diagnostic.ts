import { compareText } from '../util/phrase.js';
import type { Range } from './range.js';
import type { Severity } from './rule.js';

export interface RelatedLocation {
  readonly file: string;
  readonly message: string;
  readonly pointer: string;
  readonly range: Range;
}

export interface Diagnostic {
  /** Relative to the working folder, with `/`. */
  readonly file: string;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly help?: string;
  readonly pointer: string;
  readonly range: Range;
  readonly related: readonly RelatedLocation[];
  /** Opaque. The same for the same finding after reformatting or reordering, and unique in a run. */
  readonly fingerprint: string;
  /** Present where `--fix` (if `safe`) or `--unsafe-fixes` can repair it. */
  readonly fix?: { readonly description: string; readonly safe: boolean };
}

export interface Summary {
  readonly files: number;
  readonly questions: number;
  readonly errors: number;
  readonly warnings: number;
  /** Findings that the baseline accepts. They are not among the diagnostics. */
  readonly baselined: number;
  /** Findings that the config's `exceptions` cover. They are not among the diagnostics. */
  readonly excepted: number;
  /** Diagnostics with a safe fix. */
  readonly fixable: number;
}

/** Something that kept the linter from doing all of its job: an unreadable file, a rule that threw. */
export interface Failure {
  readonly file?: string;
  readonly message: string;
}

/** Also the JSON output. */
export interface LintResult {
  readonly version: 1;
  readonly summary: Summary;
  /** Sorted by file, position and rule. */
  readonly diagnostics: readonly Diagnostic[];
  readonly failures: readonly Failure[];
}

/** Orders the diagnostics of one file. */
export function byPosition(a: Pick<Diagnostic, 'range' | 'rule'>, b: typeof a): number {
  return (
    a.range.start.line - b.range.start.line ||
    a.range.start.column - b.range.start.column ||
    compareText(a.rule, b.rule)
  );
}

export function summarize(
  diagnostics: readonly Diagnostic[],
  counts: Pick<Summary, 'files' | 'questions' | 'baselined' | 'excepted'>,
): Summary {
  const { files, questions, baselined, excepted } = counts;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const fixable = diagnostics.filter(({ fix }) => fix?.safe).length;
  return { files, questions, errors, warnings: diagnostics.length - errors, baselined, excepted, fixable };
}
