import type { Diagnostic } from '../model/diagnostic.js';
import { safeLine } from './escape.js';
import type { FormatInput } from './format.js';

export function compactLine({ file, range, severity, rule, message }: Diagnostic): string {
  return safeLine(`${file}:${range.start.line}:${range.start.column}: ${severity}[${rule}]: ${message}`);
}

/** One line a diagnostic and nothing else, for grep and for editors' error lists. */
export function* compact({ result }: FormatInput): Iterable<string> {
  for (const diagnostic of result.diagnostics) yield `${compactLine(diagnostic)}\n`;
}
