import { repositoryPlace } from '../output/ci-text.js';
import { compactLine } from '../output/compact.js';
import { messageOf } from '../output/compare/wording.js';
import { safeLine } from '../output/escape.js';
import { annotation, diagnosticAnnotation, placeProperties } from '../output/github.js';
import { type JobOutcome, latestLine, verdict } from '../output/job-summary.js';
import { mostUrgentFirst } from '../output/urgency.js';
import { plural } from '../util/phrase.js';

/** What GitHub shows of each level in a step. */
const ANNOTATIONS_SHOWN = 10;

/** A notice on each changed answer, as far as GitHub has `room` for them. The rest are plain lines. */
function* changedAnswers({ comparison, input }: JobOutcome, room: number): Iterable<string> {
  const changes = comparison?.changes.filter(({ kind }) => kind === 'answer-changed') ?? [];
  for (const [index, change] of changes.entries()) {
    const line = `${repositoryPlace(change, input)}: ${messageOf(change)}`;
    const place = placeProperties(input.repositoryPath(change.file), change.range);
    if (index === room) yield `::group::${plural(changes.length - room, 'more changed answer')}\n`;
    yield index < room
      ? annotation('notice', [line], { ...place, title: `quiz-lint (${change.kind})` })
      : `${safeLine(line)}\n`;
  }
  if (changes.length > room) yield '::endgroup::\n';
}

/** The step's log: the annotations that GitHub will show, the other findings folded away, and the verdict. */
export function* stepLog(outcome: JobOutcome, earlierNotices: number): Iterable<string> {
  const { input, isChanged, exceededLimits, notes, guessability } = outcome;
  const runErrors = [...input.result.failures.map(({ message }) => message), ...exceededLimits];
  for (const note of notes) yield annotation('notice', [note]);
  yield* changedAnswers(outcome, Math.max(0, ANNOTATIONS_SHOWN - earlierNotices - notes.length));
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
