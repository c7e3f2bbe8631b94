import type { LintResult } from '../model/diagnostic.js';
import type { Category } from '../model/rule.js';

export interface RuleInfo {
  readonly category: Category;
  readonly summary: string;
  readonly why: string;
}

export interface Style {
  readonly color: boolean;
  readonly columns: number;
  /** Whether `pretty` may show only the first findings of each rule. */
  readonly mayAbridge?: boolean;
}

export interface FormatInput extends Style {
  readonly result: LintResult;
  /** Every rule and fault of the file, by id. */
  readonly rules: ReadonlyMap<string, RuleInfo>;
  /** The text of a diagnostic's `file`. */
  textOf(file: string): string | undefined;
  /** A diagnostic's `file` as a path from the top of the repository, which is what CI services expect. */
  repositoryPath(file: string): string;
  readonly version: string;
  /** Whether the project has a baseline. */
  readonly hasBaseline: boolean;
  /** Present where the run lacks the preset `latest`. */
  readonly latestNote?: string;
}
