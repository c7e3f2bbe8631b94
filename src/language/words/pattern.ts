export interface PatternMatch {
  readonly text: string;
  readonly offset: number;
  /** The captures that took part in the match. */
  readonly captures: readonly string[];
}

/** Offsets stay as they are: "İ" is the one letter that would grow. */
const lowerCase = (text: string): string => text.replaceAll('İ', 'I').toLowerCase();

/** `\S` is not `\s`. */
const lowerCaseSource = (source: string): string =>
  source.replace(/(\\[BDSW])|(?:[^\\]+|\\[^BDSW])+/g, (part, escape?: string) => escape ?? lowerCase(part));

function asWritten({ index, indices }: RegExpExecArray, subject: string): PatternMatch {
  const [text = '', ...captures] = indices?.flatMap((span) => (span ? subject.slice(...span) : [])) ?? [];
  return { text, offset: index, captures };
}

/**
 * A large regular expression that ignores case. Compiling one takes longer than running it on a whole course, so
 * it is built at its first use. It reads the text in lower case, since the `i` flag would double that cost.
 */
export class Pattern {
  private expression?: RegExp;

  constructor(private readonly source: () => string) {}

  /** An empty match ends the search. */
  all(subject: string): PatternMatch[] {
    const text = lowerCase(subject);
    const expression = this.fromStart();
    const found: PatternMatch[] = [];
    for (let match = expression.exec(text); match?.[0]; match = expression.exec(text))
      found.push(asWritten(match, subject));
    return found;
  }

  first(subject: string): PatternMatch | undefined {
    const match = this.fromStart().exec(lowerCase(subject));
    return match ? asWritten(match, subject) : undefined;
  }

  test(subject: string): boolean {
    return this.fromStart().test(lowerCase(subject));
  }

  private fromStart(): RegExp {
    this.expression ??= new RegExp(lowerCaseSource(this.source()), 'dg');
    this.expression.lastIndex = 0;
    return this.expression;
  }
}
