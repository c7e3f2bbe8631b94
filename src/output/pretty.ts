import pc from 'picocolors';
import type { Diagnostic } from '../core/diagnostic.js';
import { Lines, type Range } from '../core/range.js';
import { excerpt } from './excerpt.js';
import type { FormatInput } from './format.js';
import { inertText } from './inert.js';
import { type Colors, prettySummary } from './pretty-summary.js';

/** A lone bracket says little, so a range of several lines shows its first few. */
const LINES_OF_A_RANGE = 3;

const placeOf = (file: string, { start }: Range): string =>
  `${inertText(file)}:${start.line}:${start.column}`;

function frame(diagnostic: Diagnostic, lines: Lines | undefined, colors: Colors, columns: number): string {
  const { file, rule, severity, message, help, range, related, fix } = diagnostic;
  const paint = severity === 'error' ? colors.red : colors.yellow;
  const nearby = lines ? related.filter((place) => place.file === file) : [];
  const lastLine = nearby.reduce(
    (last, place) => Math.max(last, place.range.start.line),
    Math.min(range.end.line, range.start.line + LINES_OF_A_RANGE - 1),
  );
  const margin = ' '.repeat(Math.max(2, String(lastLine).length));
  const room = Math.max(40, columns - margin.length - 3);

  const marked = ({ start, end }: Range, mark: (width: number) => string, count: number): string => {
    if (!lines) return '';
    const numbered = (line: number, text: string): string =>
      `${colors.dim(`${String(line).padStart(margin.length)}│`)} ${text}\n`;
    const line = lines.line(start.line);
    const first = excerpt(
      line,
      start.column - 1,
      end.line === start.line ? end.column - 1 : line.length,
      room,
    );
    let text = `${numbered(start.line, first.text)}${margin}${colors.dim('│')} ${' '.repeat(first.indent)}${mark(first.width)}\n`;
    for (let next = start.line + 1; next <= end.line && next < start.line + count; next++)
      text += numbered(next, excerpt(lines.line(next), 0, 0, room).text);
    return text;
  };
  const note = (label: string, text: string): string =>
    `${margin}${colors.dim('=')} ${colors.bold(`${label}:`)} ${text}\n`;

  let text = `${colors.bold(`${paint(`${severity}[${rule}]`)}: ${inertText(message)}`)}\n${margin}${colors.dim('┌─')} ${placeOf(file, range)}\n`;
  text += marked(range, (width) => paint('^'.repeat(width)), LINES_OF_A_RANGE);
  for (const place of nearby)
    text += marked(
      place.range,
      (width) => colors.cyan(`${'-'.repeat(width)} ${inertText(place.message)}`),
      1,
    );
  for (const place of related)
    if (!nearby.includes(place))
      text += note('note', `${placeOf(place.file, place.range)}: ${inertText(place.message)}`);
  if (help) text += note('help', inertText(help));
  if (fix) text += note('fix', `${fix.safe ? '--fix' : '--unsafe-fixes'} will ${inertText(fix.description)}`);
  return `${text}\n`;
}

/** For people: a code frame for each diagnostic, then a summary. */
export function* pretty(input: FormatInput): Iterable<string> {
  const colors = pc.createColors(input.color);
  let file: string | undefined;
  let lines: Lines | undefined;
  for (const diagnostic of input.result.diagnostics) {
    if (diagnostic.file !== file) {
      file = diagnostic.file;
      const text = input.textOf(file);
      lines = text ? new Lines(text) : undefined;
    }
    yield frame(diagnostic, lines, colors, input.columns);
  }
  yield prettySummary(input, colors);
}
