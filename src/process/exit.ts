import type { Failure } from '../model/diagnostic.js';
import { QuizLintError, reasonOf } from '../util/errors.js';

export const EXIT = { passed: 0, failed: 1, incomplete: 2 } as const;
export const EXIT_HELP =
  'Exit codes: 0 no errors; 1 errors, or more warnings than allowed; 2 could not do the job.';

/** `errors` counts the errors in quizzes and the exceeded limits. A failure comes first, as it may hide errors. */
export function exitCode(failures: readonly Failure[], errors = 0): 0 | 1 | 2 {
  if (failures.length > 0) return EXIT.incomplete;
  return errors > 0 ? EXIT.failed : EXIT.passed;
}

/** What to tell the user about an error that ended the run. */
export function errorMessage(error: unknown): string {
  if (error instanceof QuizLintError) return error.message;
  return `internal error, please report it: ${reasonOf(error)}`;
}
