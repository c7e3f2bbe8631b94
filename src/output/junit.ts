import { groupBy } from '../util/group-by.js';
import { printable } from '../util/phrase.js';
import { diagnosticLines, repositoryPlace } from './ci-text.js';
import { escapeXml } from './escape.js';
import type { FormatInput } from './format.js';

/** The suite for what is about the run and not about one file. */
const RUN = 'quiz-lint';

type Attributes = Readonly<Record<string, string | number>>;

const attributes = (values: Attributes): string =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`)
    .join('');

const element = (name: string, values: Attributes, text: string): string =>
  `<${name}${attributes(values)}>${escapeXml(text)}</${name}>`;

const testCase = (values: Attributes, outcome?: string): string =>
  `    <testcase${attributes(values)}${outcome ? `>\n      ${outcome}\n    </testcase>` : '/>'}\n`;

/** Numbers the repeats of a name, since GitLab drops a test whose name it has seen. */
function uniqueNamer(): (name: string) => string {
  const uses = new Map<string, number>();
  return (given) => {
    const name = printable(given);
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  };
}

/** A run with nothing to report has one test that passes: CI services treat an empty report as broken. */
function* runSuite({ result: { failures } }: FormatInput): Iterable<string> {
  const unique = uniqueNamer();
  const counts = { tests: Math.max(1, failures.length), failures: 0, errors: failures.length };
  yield `  <testsuite${attributes({ name: RUN, ...counts })}>\n`;
  if (failures.length === 0) yield testCase({ classname: RUN, name: 'no findings' });
  for (const { file, message } of failures)
    yield testCase(
      { classname: RUN, name: unique(`could not lint ${file ?? 'the project'}`) },
      element('error', { message }, message),
    );
  yield '  </testsuite>\n';
}

function* fileSuites(input: FormatInput): Iterable<string> {
  const unique = uniqueNamer();
  for (const [shown, diagnostics] of groupBy(input.result.diagnostics, ({ file }) => file)) {
    const file = input.repositoryPath(shown);
    const counts = { tests: diagnostics.length, failures: diagnostics.length, errors: 0 };
    yield `  <testsuite${attributes({ name: file, ...counts })}>\n`;
    for (const diagnostic of diagnostics) {
      const { rule, severity, message, range } = diagnostic;
      const name = unique(`${rule} at ${repositoryPlace(diagnostic, input)}`);
      yield testCase(
        { classname: file, name, file, line: range.start.line },
        element('failure', { type: severity, message }, diagnosticLines(diagnostic, input).join('\n')),
      );
    }
    yield '  </testsuite>\n';
  }
}

/** JUnit XML: a suite for each file with findings, and a failed test for each finding. */
export function* junit(input: FormatInput): Iterable<string> {
  const [failures, errors] = [input.result.diagnostics.length, input.result.failures.length];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: RUN, tests: Math.max(1, failures + errors), failures, errors })}>\n`;
  if (errors > 0 || failures === 0) yield* runSuite(input);
  yield* fileSuites(input);
  yield '</testsuites>\n';
}
