import { cached, lazy } from '../../util/cache.js';

export const splitWords = (words: string): string[] => words.trim().split(/\s+/);
export const splitPhrases = (phrases: string): string[] => phrases.trim().split(/,\s+/);
export const wordSet = (words: string): (() => ReadonlySet<string>) => lazy(() => new Set(splitWords(words)));

/** A word or phrase found in a text, with enough on either side to judge its sense. */
export interface WordMatch {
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

const patternFor = cached((words: readonly string[]): RegExp => {
  const escaped = words
    .map((word) => word.trim().replaceAll('’', "'"))
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return new RegExp(`(?<![${LETTER}-])(?:${escaped.join('|') || '(?!)'})(?![${LETTER}]|-\\w)`, 'gi');
});

/** Finds whole words in any letter case, but not the parts of a compound such as "read-only". */
export function findWords(text: string, words: readonly string[]): WordMatch[] {
  if (words.length === 0) return [];
  const pattern = patternFor(words);
  const found: WordMatch[] = [];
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

export const hasWord = (text: string, words: readonly string[]): boolean => findWords(text, words).length > 0;

export function withoutWords(text: string, words: readonly string[]): string {
  return words.length === 0 ? text : text.replace(patternFor(words), '…');
}
