/** Counts from 1, in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The end is exclusive. */
export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** Offsets into a text; the end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The index of the last of the ascending numbers that is not above `limit`. */
export function lastAtMost(numbers: readonly number[], limit: number): number {
  let low = 0;
  let high = numbers.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((numbers[middle] as number) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Turns offsets into lines and columns. A line ends at LF, CRLF or CR, as in an editor. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    if (text.includes('\r')) {
      for (const match of text.matchAll(/\r\n?|\n/g)) this.starts.push(match.index + match[0].length);
    } else {
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
    }
  }

  positionAt(offset: number): Position {
    const index = lastAtMost(this.starts, offset);
    return { line: index + 1, column: offset - (this.starts[index] ?? 0) + 1 };
  }

  rangeOf(span: Span): Range {
    return { start: this.positionAt(span.start), end: this.positionAt(span.end) };
  }

  /** The line's text without its line end. */
  line(number: number): string {
    const start = this.starts[number - 1] ?? this.text.length;
    let end = this.starts[number] ?? this.text.length;
    if (end > start && this.text.charCodeAt(end - 1) === 0x0a) end--;
    if (end > start && this.text.charCodeAt(end - 1) === 0x0d) end--;
    return this.text.slice(start, end);
  }
}
