import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { ReviewedDiagnostic } from '../engine/review.js';
import type { SettingsError } from '../project/config/settings-file.js';
import { printable } from '../util/phrase.js';
import type { OpenQuiz } from './open-quiz.js';
import { toLspRange } from './ranges.js';

const SOURCE = 'quiz-lint';
const SEVERITIES = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning };

export function toLspDiagnostic(open: OpenQuiz, { diagnostic, isBaselined }: ReviewedDiagnostic): Diagnostic {
  const { rule, severity, message, help, range, related } = diagnostic;
  return {
    source: SOURCE,
    code: rule,
    severity: isBaselined ? DiagnosticSeverity.Hint : SEVERITIES[severity],
    range: open.toRange(range),
    message: `${message}${isBaselined ? ' (in the baseline)' : ''}${help ? `\nhelp: ${help}` : ''}`,
    relatedInformation: related.flatMap((place) => {
      const file = open.workspace.files.get(place.path ?? open.file.path);
      if (!file) return [];
      return {
        location: { uri: open.uriOf(file), range: open.toRange(place.range, file) },
        message: place.message,
      };
    }),
  };
}

export function settingsDiagnostics({ faults }: SettingsError): Diagnostic[] {
  return faults.map(({ range, message }) => ({
    source: SOURCE,
    code: 'settings',
    severity: DiagnosticSeverity.Error,
    range: toLspRange(range),
    message: printable(message),
  }));
}
