import { getOrAdd } from '../../util/cache.js';
import { NUMBER_WORDS } from '../numbers.js';
import { rootOf } from '../words/keywords.js';
import { stopWords } from '../words/stop-words.js';
import { wordSet } from '../words/find.js';
import { isUnspaced, tokenize } from '../words/tokens.js';

const otherStopWords = wordSet(`
  el la los las un una de del en es son se su sus al con por para que y o lo como
  os um uma da dos das em na é são ao com e ou
  le les une des du est sont et dans au aux pour par sur qui il elle ce
  der die den dem ein eine einen einem einer ist sind und oder zu von mit im auf für wird werden sie
  и в на с по для из к от что это как или`);

const AS_DIGITS = new Map(NUMBER_WORDS.map((word, value) => [word, String(value)]));

const isHangul = (token: string): boolean => token >= '\uAC00' && token < '\uD7A4';
const isHiragana = (token: string): boolean => token >= '\u3041' && token <= '\u3096';
const KOREAN_ENDING = /(?<=.)(?:[입합됩]니다|[이한된]다|에서|으로|[은는이가을를의에와과로도])$/;

const MAX_ROOTS = 50_000;
const roots = new Map<string, string>();

/** Only English has a list of endings. In other languages the start of a word stands for all its forms. */
function termOf(word: string): string {
  if (stopWords().has(word) || otherStopWords().has(word)) return '';
  if (/\d/.test(word)) return word;
  if (word >= '\u0370') return word.slice(0, Math.min(6, Math.max(4, word.length - 2)));
  return AS_DIGITS.get(word) ?? rootOf(word.replace(/'s$|^[ld]['’]/, '')).slice(0, 7);
}

/** Makes "1,000" and "0.5" one token each, and parts "800ms" and "CPU는". */
const withPlainNumbers = (text: string): string =>
  text
    .replace(/(?<=\d)(?:,(?=\d{3}(?!\d))|(\.)(?=\d))/g, (_, point?: string) => (point ? 'ː' : ''))
    .replace(/\d(?=[a-zA-Z]{2}|[\uAC00-\uD7A3])|[a-zA-Z](?=[\uAC00-\uD7A3])/g, '$& ');

export const isCharacterPair = (term: string): boolean => isUnspaced(term) || isHangul(term);

/**
 * What a text is about, each term with the word to show for it: roots of words, numbers, and pairs of
 * characters in Chinese, Japanese and Korean. Hiragana and Korean particles are grammar, and are left out.
 */
export function keyTerms(text: string): Map<string, string> {
  const terms = new Map<string, string>();
  let run: string[] = [];
  const endRun = (): void => {
    if (run.length === 1) terms.set(run.join(''), run.join(''));
    for (let i = 1; i < run.length; i++) terms.set(`${run[i - 1]}${run[i]}`, `${run[i - 1]}${run[i]}`);
    run = [];
  };
  if (roots.size > MAX_ROOTS) roots.clear();
  for (const token of tokenize(withPlainNumbers(text))) {
    if (isUnspaced(token) && !isHiragana(token)) {
      run.push(token);
      continue;
    }
    if (run.length > 0) endRun();
    if (isHangul(token)) {
      run = [...token.replace(KOREAN_ENDING, '')];
      endRun();
    } else if (!isHiragana(token)) {
      const term = getOrAdd(roots, token, () => termOf(token));
      if (term) terms.set(term, token);
    }
  }
  endRun();
  return terms;
}
