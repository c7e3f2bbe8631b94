/** What one step of `init` did with one file. */
export interface Outcome {
  /** `skipped` leaves the step to the user, and `failed` is a file that could not be read or written. */
  readonly action: 'created' | 'updated' | 'kept' | 'skipped' | 'failed';
  readonly path: string;
  readonly note: string;
  /** What is left for the user to do. */
  readonly next?: readonly string[];
}

export const alreadyRuns = (path: string): Outcome => ({
  action: 'kept',
  path,
  note: 'it runs quiz-lint already',
});

export const withNext = (outcome: Outcome, ...more: (string | false | undefined)[]): Outcome => ({
  ...outcome,
  next: [...(outcome.next ?? []), ...more.filter((step) => typeof step === 'string')],
});
