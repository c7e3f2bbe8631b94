/** Defers work to its first use: the command line loads every rule, on or off. */
export function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

export const wordSet = (words: string): (() => ReadonlySet<string>) =>
  lazy(() => new Set(words.trim().split(/\s+/)));

/** A word or phrase found in a text, with enough on either side to judge its sense. */
export interface Term {
  /** As the author wrote it. */
  readonly text: string;
  /** In lower case. */
  readonly word: string;
  readonly before: string;
  readonly after: string;
}

const CONTEXT = 60;
// Latin, Greek and Cyrillic. Chinese and Japanese have no spaces to find a word's edge by.
const LETTER = String.raw`\w\u00C0-\u052F`;
const patterns = new WeakMap<readonly string[], RegExp>();

function patternFor(terms: readonly string[]): RegExp {
  let pattern = patterns.get(terms);
  if (!pattern) {
    const escaped = terms
      .map((term) =>
        term
          .trim()
          .replaceAll('’', "'")
          .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
      )
      .filter(Boolean)
      .sort((a, b) => b.length - a.length);
    pattern = new RegExp(`(?<![${LETTER}-])(?:${escaped.join('|') || '(?!)'})(?![${LETTER}]|-\\w)`, 'gi');
    patterns.set(terms, pattern);
  }
  return pattern;
}

/** Finds whole words in any letter case, but not the parts of a compound such as "read-only". */
export function findTerms(text: string, terms: readonly string[]): Term[] {
  if (terms.length === 0) return [];
  const pattern = patternFor(terms);
  const found: Term[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    found.push({
      text: match[0],
      word: match[0].toLowerCase(),
      before: text.slice(Math.max(0, match.index - CONTEXT), match.index),
      after: text.slice(pattern.lastIndex, pattern.lastIndex + CONTEXT),
    });
  }
  return found;
}

export function withoutTerms(text: string, terms: readonly string[]): string {
  return terms.length === 0 ? text : text.replace(patternFor(terms), '…');
}

interface WordListSchema {
  readonly default: readonly string[];
  readonly description: string;
  readonly [keyword: string]: unknown;
}

export function wordListOption(description: string, words: readonly string[]): WordListSchema {
  return { type: 'array', items: { type: 'string', minLength: 1 }, default: words, description };
}
