import type { Diagnostic, LintResult } from '../model/diagnostic.js';
import type { Range } from '../model/range.js';
import { clip, plural } from '../util/phrase.js';
import { messageWithHelp, pathAsUri } from './ci-text.js';
import { safeJson } from './escape.js';
import type { FormatInput } from './format.js';
import { jsonList } from './json.js';
import { categoryOf, mostUrgentFirst } from './urgency.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

// The limits of GitHub code scanning.
const MAX_RESULTS = 25_000;
const RESULTS_KEPT = 5_000;
const MAX_RELATED = 100;
const MAX_DESCRIPTION_LENGTH = 1024;

/** In a SARIF message `{0}` is a placeholder and `[text](target)` a link. */
function message(text: string): { text: string } {
  const unlinked = text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
  return { text: unlinked.replace(/[{}]/g, '$&$&') };
}

function location({ file, range }: { file: string; range?: Range }, input: FormatInput): object {
  return {
    physicalLocation: {
      artifactLocation: { uri: pathAsUri(input.repositoryPath(file) || '.'), uriBaseId: '%SRCROOT%' },
      region: range && {
        startLine: range.start.line,
        startColumn: range.start.column,
        endLine: range.end.line,
        endColumn: range.end.column,
      },
    },
  };
}

function ruleDescriptor(id: string, { rules }: FormatInput): object {
  const summary = rules.get(id)?.summary || id;
  const why = rules.get(id)?.why || summary;
  return {
    id,
    shortDescription: { text: clip(summary, MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text: clip(why, MAX_DESCRIPTION_LENGTH) },
    help: {
      text: `${why}\n\nFor more, run: quiz-lint explain ${id}`,
      markdown: `${why}\n\nFor more, run \`quiz-lint explain ${id}\`.`,
    },
    properties: { tags: [categoryOf(id, rules)] },
  };
}

function* results(
  diagnostics: readonly Diagnostic[],
  ruleIds: readonly string[],
  input: FormatInput,
): Iterable<object> {
  const ruleIndexes = new Map(ruleIds.map((id, index) => [id, index]));
  for (const diagnostic of diagnostics) {
    const related = diagnostic.related
      .slice(0, MAX_RELATED)
      .map((place, index) => ({ id: index + 1, ...location(place, input), message: message(place.message) }));
    yield {
      ruleId: diagnostic.rule,
      ruleIndex: ruleIndexes.get(diagnostic.rule),
      level: diagnostic.severity,
      message: message(messageWithHelp(diagnostic)),
      locations: [location(diagnostic, input)],
      ...(related.length > 0 && { relatedLocations: related }),
      // Not `primaryLocationLineHash`: GitHub's uploader computes that, and warns where ours differs.
      partialFingerprints: { 'quizLintFinding/v1': diagnostic.fingerprint },
    };
  }
}

/** A sentence for the user, where code scanning will not show every finding. */
export function lostResultsNote({ diagnostics: { length } }: LintResult): string | undefined {
  if (length <= RESULTS_KEPT) return undefined;
  const kept = `Code scanning keeps only the top ${plural(RESULTS_KEPT, 'result')}, by severity, of these ${plural(length, 'finding')}.`;
  if (length <= MAX_RESULTS) return kept;
  return `${kept} Left out the ${plural(length - MAX_RESULTS, 'least urgent finding')}: it refuses a file with more than ${plural(MAX_RESULTS, 'result')}.`;
}

function invocation(input: FormatInput): object {
  const { failures } = input.result;
  const notifications: object[] = failures.map(({ file, message: text }) => ({
    level: 'error',
    message: message(text),
    ...(file !== undefined && { locations: [location({ file }, input)] }),
  }));
  const lost = lostResultsNote(input.result);
  if (lost) notifications.push({ level: 'warning', message: message(lost) });
  return { executionSuccessful: failures.length === 0, toolExecutionNotifications: notifications };
}

/** SARIF 2.1.0, as GitHub code scanning reads it. */
export function* sarif(input: FormatInput): Iterable<string> {
  const diagnostics = mostUrgentFirst(input).slice(0, MAX_RESULTS);
  const ruleIds = [...new Set(diagnostics.map(({ rule }) => rule))].sort();
  const version = safeJson(input.version);
  yield `{\n  "$schema": "${SCHEMA}",\n  "version": "2.1.0",\n  "runs": [{\n`;
  yield `    "tool": {"driver": {"name": "quiz-lint", "version": ${version}, "semanticVersion": ${version}, "rules": `;
  yield* jsonList(
    ruleIds.map((id) => ruleDescriptor(id, input)),
    '    ',
  );
  yield `}},\n    "invocations": [${safeJson(invocation(input), 0)}],\n`;
  yield '    "columnKind": "utf16CodeUnits",\n    "results": ';
  yield* jsonList(results(diagnostics, ruleIds, input), '    ');
  yield '\n  }]\n}\n';
}
