// Whether a rewording turned a text into its opposite, by a negation or by an antonym.
import { splitPhrases, splitWords } from '../language/words/find.js';
import { similarity, type Terms, termsOf } from '../language/words/similarity.js';
import { tokenize } from '../language/words/tokens.js';
import { lazy } from '../util/cache.js';

const wholeWords = (words: string): string =>
  `(?<![\\p{L}\\d])(?:${splitPhrases(words).join('|')})(?![\\p{L}\\d])`;

/** Negations that stand before what they deny. */
const LEADING = `${wholeWords(String.raw`
  not(?! only| just), no, non, never, none, nothing, neither, cannot, without, \w{2}\w{0,5}n['’]t,
  nicht(?!\W{0,3}$), kein\w{0,2}, nie, ohne, pas, jamais, sans, nunca, sin(?= \p{L}{3}), não, sem, senza, niet, geen,
  не, нет, без, никогда`)}|不(?![同断仅但过少])|没有?|沒有?|无法|無法|[无無](?![论論])|并非|未(?!来|來)`;
/** Japanese, Korean and Turkish deny what came before. So does the last word of a German clause. */
const TRAILING = `(?<![少危])な[いく]|なかっ|ません|ずに|않|없|아니|아닌|아님|못|${wholeWords('안, nicht(?=\\W{0,3}$), değil\\p{L}{0,3}, yok\\p{L}{0,3}')}`;
/** Words that can stand for a negation: "avoids copying" is "does not copy". */
const IMPLIED = String.raw`\b(?:avoid|prevent|eliminat|remov|skip|lack|fail|stop|ignor|omit|disabl|instead|rather|only|zero|free|un[a-z]{4}|independ|imposs)|[a-z]{3}less\b|避免|防止|省去|无需|防[ぐぎい]|避け|省[くきい]|不要|방지|피하|피한|생략|불필요`;

const patterns = lazy(() => ({
  leading: new RegExp(LEADING, 'giu'),
  trailing: new RegExp(TRAILING, 'giu'),
  implied: new RegExp(IMPLIED, 'giu'),
}));

const CLAUSE_END = /[,;:()，。；：、（）—]|\.\s|\s(?:and|but|so|because|while|which)\s/i;
/** How many terms a negation reaches. */
const REACH = 3;
/** Japanese endings would use up that reach. */
const HIRAGANA = /[\u3041-\u3096]+/g;

interface Polarity {
  /** For each negation, the terms that it denies. */
  readonly denials: readonly (readonly string[])[];
  /** The terms of the clauses with no negation, and those of all clauses. */
  readonly affirmed: Terms;
  readonly terms: Terms;
  readonly clauses: number;
}

const termList = (text: string): string[] => [...termsOf(text.replace(HIRAGANA, ' '))];

function polarityOf(text: string): Polarity {
  const { leading, trailing } = patterns();
  const clauses = text
    .split(CLAUSE_END)
    .filter((clause) => clause.trim() !== '')
    .map((clause) => ({
      terms: termList(clause.replace(leading, ' ').replace(trailing, ' ')),
      denials: [
        ...clause
          .split(leading)
          .slice(1)
          .map((part) => termList(part).slice(0, REACH)),
        ...clause
          .split(trailing)
          .slice(0, -1)
          .map((part) => termList(part).slice(-REACH)),
      ],
    }));
  return {
    denials: clauses.flatMap(({ denials }) => denials),
    affirmed: new Set(clauses.flatMap(({ terms, denials }) => (denials.length === 0 ? terms : []))),
    terms: new Set(clauses.flatMap(({ terms }) => terms)),
    clauses: clauses.length,
  };
}

/** Whether one text denies something that the other says. A clause that is only in one of them doesn't count. */
function denies(own: Polarity, other: Polarity): boolean {
  const hasMore = own.denials.length > other.denials.length;
  if (hasMore && own.clauses === other.clauses && similarity(own.terms, other.terms) === 1) return true;
  const denied = new Set(other.denials.flat());
  // "It reads the local file, not the remote file" says "file" too.
  const isSaid = (term: string): boolean =>
    other.terms.has(term) && !denied.has(term) && !(own.clauses > other.clauses && own.affirmed.has(term));
  return own.denials.some(
    (terms) =>
      terms.filter(isSaid).length * 2 > terms.length &&
      // With as many negations on each side, one may only have moved within its clause.
      (hasMore || !terms.some((term) => denied.has(term))),
  );
}

/** Whether the text's first clause denies what stood before the text. */
export const deniesWhatPrecedes = (text: string): boolean =>
  (text.split(CLAUSE_END, 1)[0] ?? '').search(patterns().trailing) >= 0;

/** Each line has two sets of words that are opposites. A word that ends in `-` is a stem. */
const OPPOSITES = `
  increas- rais- rise rises grow- higher high more larger bigger greater maximi- maximum most / decreas- reduc- lower- low fall falls shrink- less fewer smaller minimi- minimum least
  faster fast quick- speeds / slow-
  longer long / shorter short
  large big / small tiny
  better best improv- / worse- worst degrad-
  before earlier first / after later last
  true yes / false no
  always / never
  all every / none
  same equal identical / different
  positive / negative
  left / right
  above over / below under
  inside internal- / outside external-
  up upward- / down downward-
  on / off
  once / twice
  north- / south-
  east eastern / west western
  input- / output-
  add adds added adding includ- keep- / remov- delet- exclud- discard-
  enabl- allow- accept- / disabl- block- reject- forbid- prevent-
  encod- encrypt- / decod- decrypt-
  ascending / descending
  overfit- / underfit-
  forward / backward
  public / private
  增加 增大 提高 提升 上升 更高 更大 更多 最大 增强 増加 増や 増え 上げ 上が 高く 高め 大き 증가 늘리 늘린 늘어 높 커지 커진 최대 / 减少 减小 降低 下降 更低 更小 更少 最小 减弱 減少 減ら 減る 下げ 下が 低く 低下 小さ 감소 줄이 줄인 줄어 낮 작아 최소
  更快 加快 速く 速い 高速 빠르 빠른 빨라 / 更慢 减慢 遅く 遅い 低速 느리 느린 느려
  之前 前に 전에 / 之后 後に 후에
  正确 正しい / 错误 誤り
  输入 入力 입력 / 输出 出力 출력
  启用 有効 / 禁用 無効`;

const opposites = lazy(() =>
  OPPOSITES.trim()
    .split('\n')
    .map((line) =>
      line.split('/').map((side) => {
        const words = splitWords(side).map((word) =>
          /^[a-z]/.test(word) ? `\\b${word.replace(/-$/, '[a-z]{0,8}')}\\b` : word,
        );
        return new RegExp(words.join('|'), 'gi');
      }),
    ),
);

/** Whether a word gave way to its antonym: one side has fewer words than before, and the other has more. */
function hasAntonym(before: string, after: string): boolean {
  const gain = (side: RegExp): number => (after.match(side)?.length ?? 0) - (before.match(side)?.length ?? 0);
  return opposites().some((sides) => sides.map(gain).reduce((a, b) => a * b) < 0);
}

const NEGATIVE_PREFIX = /^(?:un|in|im|ir|il|non|dis|de|a|비|불|무)(?=.{4}|[\uAC00-\uD7A3]{2})/;

/** "mutable" and "immutable". */
function gainsPrefix(before: string, after: string): boolean {
  const [olds, news] = [new Set(tokenize(before)), new Set(tokenize(after))];
  return [...news].some((word) => {
    const bare = word.replace(NEGATIVE_PREFIX, '');
    return !olds.has(word) && olds.has(bare) && !news.has(bare);
  });
}

/** Rewording often trades these, so they count only as the one word that changed. */
const SMALL_OPPOSITES = ['and or', 'from to'];

function tradesSmallWord(before: string, after: string): boolean {
  const [olds, news] = [tokenize(before), tokenize(after)];
  const traded = olds.flatMap((word, at) => (word === news[at] ? [] : [word, news[at]]));
  return olds.length === news.length && SMALL_OPPOSITES.includes(traded.sort().join(' '));
}

export function isOpposite(before: string, after: string): boolean {
  const [old, now] = [polarityOf(before), polarityOf(after)];
  const implied = (text: string): number => text.match(patterns().implied)?.length ?? 0;
  const impliedGain = implied(after) - implied(before);
  if ((impliedGain <= 0 && denies(old, now)) || (impliedGain >= 0 && denies(now, old))) return true;
  if (hasAntonym(before, after) || tradesSmallWord(before, after)) return true;
  // "is not mutable" and "is immutable" agree.
  return (
    old.denials.length === now.denials.length && (gainsPrefix(before, after) || gainsPrefix(after, before))
  );
}
