import type { FormatInput } from './format.js';
import { inertJson } from './inert.js';

/** One diagnostic a line: short enough to read, and easy to compare. */
export function* json({ result }: FormatInput): Iterable<string> {
  yield `{\n  "version": ${result.version},\n  "summary": ${inertJson(result.summary, 0)},\n  "diagnostics": [`;
  for (const [index, diagnostic] of result.diagnostics.entries())
    yield `${index > 0 ? ',' : ''}\n    ${inertJson(diagnostic, 0)}`;
  yield `${result.diagnostics.length > 0 ? '\n  ' : ''}],\n  "failures": ${inertJson(result.failures, 0)}\n}\n`;
}
