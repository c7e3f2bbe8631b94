import type { Diagnostic } from '../model/diagnostic.js';
import { digest } from '../util/hash.js';
import { messageWithHelp } from './ci-text.js';
import type { FormatInput } from './format.js';
import { jsonList } from './json.js';
import { categoryOf } from './urgency.js';

function severityOf({ severity, rule }: Diagnostic, { rules }: FormatInput): string {
  if (severity === 'warning') return 'minor';
  return categoryOf(rule, rules) === 'broken' ? 'critical' : 'major';
}

function* issues(input: FormatInput): Iterable<object> {
  // Without these, a run that failed would look like one in which every finding was fixed.
  for (const { file, message } of input.result.failures)
    yield {
      description: message,
      check_name: 'quiz-lint',
      fingerprint: digest(message, 10),
      severity: 'blocker',
      location: { path: input.repositoryPath(file ?? '.') || '.', lines: { begin: 1 } },
    };
  for (const diagnostic of input.result.diagnostics) {
    const { file, rule, range, fingerprint } = diagnostic;
    yield {
      description: messageWithHelp(diagnostic),
      check_name: rule,
      fingerprint,
      severity: severityOf(diagnostic, input),
      location: { path: input.repositoryPath(file), lines: { begin: range.start.line, end: range.end.line } },
    };
  }
}

/** A GitLab Code Quality report. */
export function* gitlab(input: FormatInput): Iterable<string> {
  yield* jsonList(issues(input));
  yield '\n';
}
