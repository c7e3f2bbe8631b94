import { sum } from '../../util/arithmetic.js';
import { wordSet } from '../words/find.js';
import { englishOnlyWords } from '../words/stop-words.js';
import type { ProseQuestion } from './prose.js';

// Common words of other languages, without those that English has too.
const foreign = wordSet(`
  le les des du une est sont quel quelle quels quelles lequel laquelle dans qui que pas avec sur aux cette
  ces ce il elle parmi pourquoi combien ou au
  der das und ist sind ein eine einer einen einem eines welche welcher welches welchen nicht wie wird werden
  mit von zu zum zur auf dem im bei wer wo warum sich es
  el los las una uno del por para como cual se su sus lo
  um uma qual quais dos uns ao na em
  di che quale quali della delle dei degli gli sono nel nella cosa
  het een van wat welke zijn niet voor wordt hoe
  och att vad vilken vilket inte og er hvad hva hvilken hvilket ikke af
  jest nie czy jak jaki jaka je jsou ktory
  bir ve nedir hangi hangisi
  yang dan adalah apa untuk dari dengan ang mga ng
  este sunt egy az nem hogy`);

const SAMPLE = 2000;
const WORD = /[A-Za-z\u00C0-\u1FFF]+|[\u3040-\uD7A3]{1,2}/g;

/** Above 0 where the text looks English, below where it looks like another language. */
function englishScore(prose: string): number {
  let score = 0;
  for (const [index, written] of (prose.slice(0, SAMPLE).match(WORD) ?? []).entries()) {
    const word = written.toLowerCase();
    // Names and symbols appear in any language: "Les Misérables", "α".
    const isName = index > 0 && word !== written;
    const isSymbol = /^[×÷\u0370-\u03FF].?$/.test(word);
    if (englishOnlyWords().has(word)) score++;
    else if (!isName && !isSymbol && (foreign().has(word) || /[^a-z]/.test(word))) score--;
  }
  return score;
}

/** For texts with a score of 0: English of this length would have "is", "of", "to" or "for". */
function lacksEnglishGrammar(texts: readonly string[]): boolean {
  const sample = texts.slice(0, 20).join(' ').slice(0, SAMPLE);
  return (sample.match(/[a-z]{2,}/gi)?.length ?? 0) > 12 && !/\b(?:is|of|to|for)\b/i.test(sample);
}

/** The English questions. The stem decides; if it is unclear, the options do, and then the whole file. */
export function inEnglish<Question extends ProseQuestion>(questions: readonly Question[]): Question[] {
  const scores = questions.map(
    ({ stem, options }) => englishScore(stem.prose) || sum(options, ({ prose }) => englishScore(prose)),
  );
  const fileScore = sum(scores, Math.sign);
  const fileIsEnglish =
    fileScore === 0 ? !lacksEnglishGrammar(questions.map(({ stem }) => stem.prose)) : fileScore > 0;
  return questions.filter((_, index) => (scores[index] ? scores[index] > 0 : fileIsEnglish));
}
