import type { Diagnostic } from '../model/diagnostic.js';
import type { Range } from '../model/range.js';
import type { Severity } from '../model/rule.js';
import { clip } from '../util/phrase.js';
import { diagnosticLines } from './ci-text.js';
import { safeLine, safeText } from './escape.js';
import type { FormatInput } from './format.js';
import { mostUrgentFirst } from './urgency.js';

const MAX_MESSAGE_LENGTH = 4096;

type Properties = Readonly<Record<string, string | number>>;

const escapeMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);

// Line breaks are percent-encoded, not escaped, so that GitHub still finds the file.
const escapeProperty = (text: string): string =>
  text.replace(/[^\r\n]+/g, safeText).replace(/[%\r\n:,]/g, encodeURIComponent);

/** A workflow command that shows the lines as an annotation. */
export function annotation(
  level: Severity | 'notice',
  lines: readonly string[],
  properties: Properties = { title: 'quiz-lint' },
): string {
  const pairs = Object.entries(properties).map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  const message = clip(lines.map(safeLine).join('\n'), MAX_MESSAGE_LENGTH);
  return `::${level} ${pairs.join(',')}::${escapeMessage(message)}\n`;
}

/** The properties that put an annotation on some lines. `file` is from the top of the repository. */
export function placeProperties(file: string, { start, end }: Range): Properties {
  return {
    file,
    line: start.line,
    endLine: end.line,
    // GitHub takes columns only within one line.
    ...(start.line === end.line && { col: start.column, endColumn: end.column }),
  };
}

/** The message repeats the place, because the log shows nothing but the message. */
export function diagnosticAnnotation(diagnostic: Diagnostic, input: FormatInput): string {
  return annotation(diagnostic.severity, diagnosticLines(diagnostic, input), {
    ...placeProperties(input.repositoryPath(diagnostic.file), diagnostic.range),
    title: `quiz-lint (${diagnostic.rule})`,
  });
}

/** Annotations for GitHub Actions, which shows only the first ten of each level. */
export function* github(input: FormatInput): Iterable<string> {
  for (const { message } of input.result.failures) yield annotation('error', [message]);
  for (const diagnostic of mostUrgentFirst(input)) yield diagnosticAnnotation(diagnostic, input);
}
