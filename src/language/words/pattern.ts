export interface PatternMatch {
  readonly text: string;
  readonly offset: number;
  /** The captures that took part in the match. */
  readonly captures: readonly string[];
}

/** Offsets stay as they are: "İ" is the one letter that would grow. */
const lowerCase = (text: string): string => text.replaceAll('İ', 'I').toLowerCase();

const CAPITAL_ESCAPE = /(\\[BDSW])/;

const lowerCaseSource = (source: string): string =>
  source
    .split(CAPITAL_ESCAPE)
    .map((part, index) => (index % 2 === 1 ? part : lowerCase(part)))
    .join('');

/**
 * A large regular expression that ignores case. Compiling one takes longer than running it on a whole course, so
 * it is built at its first use, and reads lower case text: the `i` flag would double that cost.
 */
export class Pattern {
  private built?: RegExp;

  constructor(private readonly source: () => string) {}

  all(subject: string): PatternMatch[] {
    const text = lowerCase(subject);
    return this.offsetsIn(text).map((offset) => {
      this.expression.lastIndex = offset;
      const spans = this.expression.exec(text)?.indices ?? [];
      const [whole = '', ...captures] = spans.map((span) => span && subject.slice(span[0], span[1]));
      return { text: whole, offset, captures: captures.filter(Boolean) as string[] };
    });
  }

  first(subject: string): PatternMatch | undefined {
    return this.all(subject)[0];
  }

  test(subject: string): boolean {
    return this.offsetsIn(lowerCase(subject)).length > 0;
  }

  private get expression(): RegExp {
    return (this.built ??= new RegExp(lowerCaseSource(this.source()), 'dg'));
  }

  private offsetsIn(text: string): number[] {
    const offsets: number[] = [];
    // V8 compiles an expression once for `replace`, but twice for `exec`, at four times the cost.
    text.replace(this.expression, (...match: unknown[]) => {
      offsets.push(match.at(-2) as number);
      return '';
    });
    return offsets;
  }
}
