export interface PatternMatch {
  readonly text: string;
  readonly offset: number;
  /** The captures that took part in the match. */
  readonly captures: readonly string[];
}

/** A large regular expression that ignores case. It is built at its first use: most runs need few of them. */
export class Pattern {
  private expression?: RegExp;

  constructor(private readonly source: () => string) {}

  all(subject: string): PatternMatch[] {
    const found: PatternMatch[] = [];
    // V8 compiles an expression once for `replace`. For `exec` it does so twice, at four times the cost.
    subject.replace((this.expression ??= new RegExp(this.source(), 'gi')), (text, ...rest: unknown[]) => {
      const captures = rest.slice(0, -2).filter(Boolean) as string[];
      found.push({ text, offset: rest.at(-2) as number, captures });
      return '';
    });
    return found;
  }

  first(subject: string): PatternMatch | undefined {
    return this.all(subject)[0];
  }

  test(subject: string): boolean {
    return this.all(subject).length > 0;
  }
}
