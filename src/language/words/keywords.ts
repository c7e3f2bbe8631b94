import { commonWords, MIN_KEYWORD_LENGTH } from './stop-words.js';

const ENDING =
  /(?:ations?|atory|ators?|at(?:e[sd]?|ing)|ically|ical|ings?|ions?|ments?|ness|it(?:y|ies)|ive|ous|ies|ied|ers?|ors?|ed|ly|al|ar|ic|es|(?<![su])s|[ey])$/;
const MIN_ROOT_LENGTH = 4;
const MAX_WORD_LENGTH = 40;

/** What the forms of a word share: "filters", "filtering" and "filtered" have one root. */
export function rootOf(word: string): string {
  let root = word;
  for (let pass = 0; pass < 2; pass++) {
    const shorter = root.replace(ENDING, '');
    if (shorter.length >= MIN_ROOT_LENGTH) root = shorter;
    else if (root.length > MIN_KEYWORD_LENGTH) root = root.replace(/(?<![su])s$/, '');
  }
  return root.replace(/(?<=...)([^lsf])\1$/, '$1');
}

export function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z\u00C0-\u024F\u0370-\u052F]+/g) ?? [];
}

const isCommon = (word: string): boolean =>
  [
    word,
    word.replace(/s$/, ''),
    word.replace(/d$/, ''),
    word.replace(/(?:ed|ing)$/, ''),
    word.replace(/ing$/, 'e'),
  ].some((form) => commonWords().has(form));

/** The words that carry the subject, by root, each as first written. */
export function keywordsOf(prose: string): Map<string, string> {
  const keywords = new Map<string, string>();
  for (const written of wordsOf(prose)) {
    if (written.length < MIN_KEYWORD_LENGTH || written.length > MAX_WORD_LENGTH) continue;
    const word = written.toLowerCase();
    if (isCommon(word)) continue;
    const root = rootOf(word);
    if (!keywords.has(root)) keywords.set(root, written);
  }
  return keywords;
}
