import { resolve } from 'node:path';
import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver';
import type { OpenQuiz } from './open-quiz.js';
import type { Found } from './quizzes.js';

const SOURCE = 'quiz-lint';
const SEVERITIES = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning };

export function toDiagnostic(open: OpenQuiz, { diagnostic, isBaselined }: Found): Diagnostic {
  const { rule, severity, message, help, range, related } = diagnostic;
  return {
    source: SOURCE,
    code: rule,
    severity: isBaselined ? DiagnosticSeverity.Hint : SEVERITIES[severity],
    range: open.toRange(range),
    message: `${message}${isBaselined ? ' (in the baseline)' : ''}${help ? `\nhelp: ${help}` : ''}`,
    relatedInformation: related.flatMap((place) => {
      const file = open.quizzes.fileShownAs(place.file);
      if (!file) return [];
      return {
        location: { uri: open.uriOf(file), range: open.toRange(place.range, file) },
        message: place.message,
      };
    }),
  };
}

const LOCATED_FAULT = /^(.+?):(\d+):(\d+): (.*)$/gm;

/** The places that a project's fault names in its config, schema or baseline, by path. */
export function faultDiagnostics(root: string, fault: string): Map<string, Diagnostic[]> {
  const byPath = new Map<string, Diagnostic[]>();
  for (const [, shown = '', line, column, message = ''] of fault.matchAll(LOCATED_FAULT)) {
    const path = resolve(root, shown);
    const position = { line: Number(line) - 1, character: Number(column) - 1 };
    const range = Range.create(position, position);
    const diagnostic = {
      source: SOURCE,
      code: 'settings',
      severity: DiagnosticSeverity.Error,
      range,
      message,
    };
    byPath.set(path, [...(byPath.get(path) ?? []), diagnostic]);
  }
  return byPath;
}
