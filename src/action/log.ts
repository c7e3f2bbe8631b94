import { compactLine } from '../output/compact.js';
import { safeLine } from '../output/escape.js';
import { annotation, diagnosticAnnotation } from '../output/github.js';
import { type JobOutcome, latestLine, verdict } from '../output/job-summary.js';
import { mostUrgentFirst } from '../output/urgency.js';
import { plural } from '../util/phrase.js';

/** What GitHub shows of each level in a step. */
const ANNOTATIONS_SHOWN = 10;

/** The step's log: the annotations that GitHub will show, the other findings folded away, and the verdict. */
export function* stepLog(outcome: JobOutcome): Iterable<string> {
  const { input, isChanged, exceededLimits, notes, guessability } = outcome;
  const runErrors = [...input.result.failures.map(({ message }) => message), ...exceededLimits];
  for (const note of notes) yield annotation('notice', [note]);
  for (const message of runErrors) yield annotation('error', [message]);

  const shown = { error: runErrors.length, warning: 0 };
  const rest = [];
  for (const diagnostic of mostUrgentFirst(input, isChanged)) {
    if (shown[diagnostic.severity]++ < ANNOTATIONS_SHOWN) yield diagnosticAnnotation(diagnostic, input);
    else rest.push(diagnostic);
  }
  if (rest.length > 0) {
    yield `::group::${plural(rest.length, 'more finding')}\n`;
    for (const diagnostic of rest)
      yield `${compactLine({ ...diagnostic, file: input.repositoryPath(diagnostic.file) })}\n`;
    yield '::endgroup::\n';
  }
  yield `${verdict(outcome)}\n`;
  if (guessability) yield `${safeLine(guessability)}\n`;
  for (const line of latestLine(outcome)) yield `${line}\n`;
}
