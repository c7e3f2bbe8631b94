import pc from 'picocolors';
import type { Diagnostic, RelatedLocation } from '../model/diagnostic.js';
import { Lines, type Range } from '../model/range.js';
import { maximum } from '../util/arithmetic.js';
import { plural } from '../util/phrase.js';
import { abridge, type RuleSample } from './abridge.js';
import { safeText } from './escape.js';
import { type Excerpt, excerpt } from './excerpt.js';
import type { FormatInput } from './format.js';
import { type Colors, prettySummary } from './pretty-summary.js';

/** The first line of a long range is often just a bracket, so a few lines are shown. */
const LINES_OF_A_RANGE = 3;

const positionOf = ({ start }: Range): string => `:${start.line}:${start.column}`;

/** Draws the diagnostics of one file. */
class Frames {
  private readonly lines?: Lines;
  private readonly shownFile: string;
  private margin = '';

  constructor(
    readonly file: string,
    private readonly input: FormatInput,
    private readonly colors: Colors,
  ) {
    const text = input.textOf(file);
    this.lines = text ? new Lines(text) : undefined;
    this.shownFile = safeText(file);
  }

  draw({ rule, severity, message, help, range, related, fix }: Diagnostic): string {
    const { colors } = this;
    const paint = severity === 'error' ? colors.red : colors.yellow;
    const isNearby = (place: RelatedLocation): boolean =>
      this.lines !== undefined && place.file === this.file;
    const nearby = related.filter(isNearby);
    const lastLine = Math.min(range.end.line, range.start.line + LINES_OF_A_RANGE - 1);
    const highest = maximum([lastLine, ...nearby.map((place) => place.range.start.line)]);
    this.margin = ' '.repeat(Math.max(2, String(highest).length));

    let text = `${colors.bold(`${paint(`${severity}[${rule}]`)}: ${safeText(message)}`)}\n`;
    text += `${this.margin}${colors.dim('┌─')} ${this.shownFile}${positionOf(range)}\n`;
    text += this.marked(range, paint, '^', '');
    for (let line = range.start.line + 1; line <= lastLine; line++)
      text += this.numbered(line, this.excerpt(line, 0, 0).text);
    related.forEach((place) => {
      if (isNearby(place)) text += this.marked(place.range, colors.cyan, '-', ` ${safeText(place.message)}`);
      else text += this.note('note', `${place.file}${positionOf(place.range)}: ${place.message}`);
    });
    if (help) text += this.note('help', help);
    if (fix) text += this.note('fix', `${fix.safe ? '--fix' : '--unsafe-fixes'} will ${fix.description}`);
    return `${text}\n`;
  }

  private excerpt(line: number, start: number, end: number): Excerpt {
    const text = this.lines?.line(line) ?? '';
    return excerpt(
      text,
      Math.min(start, text.length),
      Math.min(end, text.length),
      Math.max(40, this.input.columns - this.margin.length - 3),
    );
  }

  private numbered(line: number, text: string): string {
    return this.lines ? `${this.colors.dim(`${String(line).padStart(this.margin.length)}│`)} ${text}\n` : '';
  }

  private marked({ start, end }: Range, paint: Colors['red'], mark: string, label: string): string {
    if (!this.lines) return '';
    const { text, indent, width } = this.excerpt(
      start.line,
      start.column - 1,
      end.line === start.line ? end.column - 1 : Infinity,
    );
    return `${this.numbered(start.line, text)}${this.margin}${this.colors.dim('│')} ${' '.repeat(indent)}${paint(mark.repeat(width) + label)}\n`;
  }

  private note(label: string, text: string): string {
    return `${this.margin}${this.colors.dim('=')} ${this.colors.bold(`${label}:`)} ${safeText(text)}\n`;
  }
}

function* drawAll(diagnostics: readonly Diagnostic[], input: FormatInput, colors: Colors): Iterable<string> {
  let frames: Frames | undefined;
  for (const diagnostic of diagnostics) {
    if (diagnostic.file !== frames?.file) frames = new Frames(diagnostic.file, input, colors);
    yield frames.draw(diagnostic);
  }
}

function hiddenLine({ rule, hidden }: RuleSample, colors: Colors): string {
  const files = new Set(hidden.map(({ file }) => file)).size;
  return `${colors.cyan(`… and ${plural(hidden.length, 'more finding')} of ${rule} in ${plural(files, 'file')}`)}\n\n`;
}

/** For people: a code frame for each diagnostic, or for the first of each rule, then a summary. */
export function* pretty(input: FormatInput): Iterable<string> {
  const colors = pc.createColors(input.color);
  const samples = input.mayAbridge ? abridge(input) : undefined;
  if (!samples) yield* drawAll(input.result.diagnostics, input, colors);
  let hidden = 0;
  for (const sample of samples ?? []) {
    yield* drawAll(sample.shown, input, colors);
    if (sample.hidden.length > 0) yield hiddenLine(sample, colors);
    hidden += sample.hidden.length;
  }
  yield prettySummary(input, colors, hidden);
}
