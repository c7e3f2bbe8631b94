import type { Rewrite } from '../../../model/faults.js';
import type { Splice } from '../../../model/splice.js';
import { codePointName } from '../../../util/phrase.js';
import {
  badEscape,
  type Cause,
  cause,
  controlInString,
  cutOff,
  type Expected,
  unescapedQuote,
  unexpected,
} from './causes.js';
import { type Container, innerQuotes } from './inner-quotes.js';

const OPENING_FENCE = /(?:`{3,}|~{3,})[ \t]*[\w-]*[ \t]*(?:\r\n?|\n)?/y;
const CLOSING_FENCE = /(?:`{3,}|~{3,})[ \t]*(?:\r\n?|\n)?/y;
const LITERAL = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const ZERO_WIDTH = '\u200B\u200E\u200F\u2060\uFEFF';
const ODD_SPACES = '\u00A0\u2002\u2003\u2009\u202F\u3000';

const OPEN_CURLY_QUOTE = /„[^“”]*$|^[^„]*“[^”]*$/;

class Unreadable extends Error {}

/** Reads text that `JSON.parse` refused. It goes on past each fault that it can repair, and stops at any other. */
export class TolerantParser {
  firstCause?: Cause;
  readonly repairs: Rewrite[] = [];
  private at = 0;
  private previousEnd = 0;
  /** A straight quote that closes a curly one, as in „Cache": it was probably not meant to end the string. */
  private suspectQuote?: number;
  private readonly open: Container[] = [];

  constructor(private readonly text: string) {}

  /** Whether it got to the end. */
  parse(): boolean {
    try {
      this.skipSpace();
      const isFenced = this.removeFence(OPENING_FENCE);
      do this.readValue();
      while (this.closeContainers());
      if (isFenced) this.removeFence(CLOSING_FENCE);
      if (this.peek() !== '') this.unexpected('end');
      return true;
    } catch (error) {
      if (error instanceof Unreadable) return false;
      throw error;
    }
  }

  private repair(found: Cause, description: string, safe: boolean, splices: Splice[]): void {
    this.firstCause ??= found;
    this.repairs.push({ description, safe, splices });
  }

  private stop(found: Cause): never {
    this.firstCause ??= found;
    throw new Unreadable();
  }

  private unexpected(expected: Expected): never {
    if (
      this.suspectQuote !== undefined &&
      !/[\r\n]/.test(this.text.slice(this.suspectQuote, this.at)) &&
      this.at < this.text.length
    )
      this.stop(unescapedQuote(this.suspectQuote));
    if (this.at < this.text.length) this.stop(unexpected(this.text, this.at, expected, this.previousEnd));
    this.stop(cutOff(this.text, this.open.at(-1) === 'array' ? 'a list' : 'an object'));
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  private advance(length: number): void {
    this.at += length;
    this.previousEnd = this.at;
  }

  private skipSpace(): void {
    for (; this.at < this.text.length; this.at++) {
      const character = this.text.charAt(this.at);
      if (' \t\r\n'.includes(character)) continue;
      const isZeroWidth = ZERO_WIDTH.includes(character);
      if (!isZeroWidth && !ODD_SPACES.includes(character)) return;
      const name = `${isZeroWidth ? 'invisible character' : 'special space'} ${codePointName(character)}`;
      const found = cause(
        this.at,
        1,
        `${name} outside a string`,
        isZeroWidth ? 'remove it' : 'write a plain space',
      );
      this.repair(found, 'clear the invisible characters between values', true, [
        { ...found.span, text: isZeroWidth ? '' : ' ' },
      ]);
    }
  }

  private peek(): string {
    this.skipSpace();
    return this.text.charAt(this.at);
  }

  private removeFence(pattern: RegExp): boolean {
    const fence = this.match(pattern);
    if (!fence) return false;
    const found = cause(
      this.at,
      fence.trimEnd().length,
      'Markdown code fence around the JSON',
      'remove the opening and the closing fence',
    );
    this.repair(found, 'remove the code fence', true, [
      { start: this.at, end: this.at + fence.length, text: '' },
    ]);
    this.at += fence.length;
    return true;
  }

  /** Reads up to the end of the next plain value or empty container. */
  private readValue(): void {
    for (let next = this.peek(); next === '{' || next === '['; next = this.peek()) {
      this.open.push(next === '{' ? 'object' : 'array');
      this.advance(1);
      if (this.peek() === (next === '{' ? '}' : ']')) return;
      if (next === '{') this.readKey();
    }
    if (this.peek() === '"') this.readString(this.open.at(-1));
    else this.advance(this.match(LITERAL)?.length ?? this.unexpected('value'));
  }

  /** Reads closing brackets up to the next value. Whether there is one. */
  private closeContainers(): boolean {
    for (let container = this.open.at(-1); container; container = this.open.at(-1)) {
      const closer = container === 'object' ? '}' : ']';
      if (this.peek() === ',') {
        const comma = this.at;
        this.advance(1);
        if (this.peek() !== closer) {
          if (container === 'object') this.readKey();
          return true;
        }
        const found = cause(
          comma,
          1,
          `trailing comma before ${closer}`,
          'remove it: JSON allows no comma after the last entry',
        );
        this.repair(found, 'remove trailing commas', true, [{ ...found.span, text: '' }]);
      }
      if (this.peek() !== closer) this.unexpected(`comma or ${closer}`);
      this.open.pop();
      this.advance(1);
    }
    this.skipSpace();
    return false;
  }

  private readKey(): void {
    if (this.peek() !== '"') this.unexpected('key');
    this.readString();
    if (this.peek() !== ':') this.unexpected('colon');
    this.advance(1);
  }

  private readString(container?: Container): void {
    const start = this.at;
    for (this.at++; this.text[this.at] !== '"';) {
      if (this.at >= this.text.length) this.stop(cutOff(this.text, 'a string'));
      if (this.text.charCodeAt(this.at) < 0x20) this.stop(controlInString(this.text, start, this.at));
      this.at += this.text[this.at] === '\\' ? this.escapeLength() : 1;
    }
    const quotes = container && innerQuotes(this.text, this.at, container);
    this.suspectQuote =
      !quotes && OPEN_CURLY_QUOTE.test(this.text.slice(Math.max(start, this.at - 80), this.at))
        ? this.at
        : undefined;
    if (quotes) {
      const splices = quotes.inner.map((at) => ({ start: at, end: at, text: '\\' }));
      this.repair(unescapedQuote(this.at), 'escape the quotes inside strings', false, splices);
      this.at = quotes.end;
    }
    this.advance(1);
  }

  private escapeLength(): number {
    const isLast = this.at + 1 === this.text.length;
    return (
      this.match(ESCAPE)?.length ??
      this.stop(isLast ? cutOff(this.text, 'a string') : badEscape(this.text, this.at))
    );
  }
}
