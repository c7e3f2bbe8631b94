import { listOf, plural } from '../util/phrase.js';
import type { FormatInput } from './format.js';

/** What a run of the Action has to tell. */
export interface JobOutcome {
  readonly input: FormatInput;
  /** Whether the event changes a diagnostic's `file`. */
  isChanged(file: string): boolean;
  /** Whether only the changed files were linted. */
  readonly isNarrowed: boolean;
  /** A sentence for each limit that was passed. */
  readonly breaches: readonly string[];
  readonly notes: readonly string[];
  /** The report's headline. */
  readonly guessability?: string;
}

export function exitCodeOf({ input: { result }, breaches }: JobOutcome): 0 | 1 | 2 {
  if (result.failures.length > 0) return 2;
  return result.summary.errors > 0 || breaches.length > 0 ? 1 : 0;
}

/** What was found and where, in a sentence or two that hold no user's text. */
export function verdict({ input: { result }, isNarrowed }: JobOutcome): string {
  const { files, questions, errors, warnings, baselined } = result.summary;
  if (files === 0)
    return isNarrowed && result.failures.length === 0 ? 'No quiz changed.' : 'No quiz was linted.';
  const counts = [
    ...(errors ? [plural(errors, 'error')] : []),
    ...(warnings ? [plural(warnings, 'warning')] : []),
  ];
  const found =
    counts.length > 0 ? `Found ${listOf(counts, 'and')}` : `No ${baselined ? 'new ' : ''}findings`;
  const accepted = plural(baselined, counts.length > 0 ? 'more finding' : 'finding');
  const where = `${plural(files, isNarrowed ? 'changed file' : 'file')} (${plural(questions, 'question')})`;
  return `${found} in ${where}.${baselined ? ` The baseline accepts ${accepted}.` : ''}`;
}
