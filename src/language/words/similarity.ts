import { contentWords, tokenize } from './tokens.js';

export type Terms = ReadonlySet<string>;

const HANGUL = /^[\uAC00-\uD7A3]/;
/** Japanese endings, and Korean words that only build the sentence. */
const GRAMMAR =
  /^(?:[\u3041-\u3096]+|[수있것하되및]|있[다습음]|[한된하]다|합니|됩니|것[이입]|위[해한하]|때문)$/;
const STEM_LETTERS = 5;
const STEM_SYLLABLES = 2;

/** Cutting a word short drops most endings, in any language. */
function stemOf(word: string): string {
  if (HANGUL.test(word)) return word.replace(/(?<=.)[을를은는]$/, '').slice(0, STEM_SYLLABLES);
  if (/\d/.test(word)) return word;
  return word.replace(/(?<=\w\w[^su])(?:'s|s)$/, '').slice(0, STEM_LETTERS);
}

/**
 * What two wordings of a text tend to share: the stems of its content words, or pairs of characters.
 * Not `keyTerms`, which looks for a common subject: it finds one in "5mg" and "5ml", or "ferric" and "ferrous".
 */
export function termsOf(text: string): Terms {
  // Korean joins its particles to a Latin word too: "GPU를".
  const tokens = tokenize(text.replace(/(?<=[A-Za-z\d])[\uAC00-\uD7A3]+/g, ''));
  const words = contentWords(tokens);
  const terms = [...words].map(stemOf).filter((term) => !GRAMMAR.test(term));
  return new Set(terms.length > 0 ? terms : tokens);
}

export function sharedCount(a: Terms, b: Terms): number {
  if (a.size > b.size) return sharedCount(b, a);
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return shared;
}

/** The Dice coefficient: 0 with no term in common, 1 with the same terms. */
export const similarity = (a: Terms, b: Terms): number => (2 * sharedCount(a, b)) / (a.size + b.size || 1);
