// The values that a bank's questions have under each path, and what those values look like.
import { childrenOf, escapeKey, find, type Match, type Path, spread } from '../../readers/mapping-parts.js';

const MAX_NESTING = 3;
/** An object with more keys is a table of something, not a question. */
const MAX_KEYS = 60;
const SAMPLE_SIZE = 200;

export const joinPath = (head: Path, tail: Path): Path => (head === '' ? tail : `${head}.${tail}`);

export const share = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number =>
  items.filter(test).length / (items.length || 1);

/** Of equal items, the first. */
export const best = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;

/** At most `size` items, evenly spaced. */
export const sample = <Item>(items: readonly Item[], size = SAMPLE_SIZE): readonly Item[] =>
  items.length <= size
    ? items
    : Array.from({ length: size }, (_, index) => items[Math.floor((index * items.length) / size)] as Item);

/** What an object holds, by path: its own values, and those of the objects in it. */
export function membersOf(object: Match, prefix = '', depth = 1): [Path, Match][] {
  if (object.node.kind !== 'map' || object.node.entries.size > MAX_KEYS) return [];
  const members = childrenOf(object).flatMap((child): [Path, Match][] => {
    const path = joinPath(prefix, escapeKey(child.key));
    return [[path, child], ...(depth < MAX_NESTING ? membersOf(child, path, depth + 1) : [])];
  });
  return members.slice(0, 3 * MAX_KEYS);
}

export const textOf = ({ node }: Match): string =>
  node.kind === 'scalar' && node.value !== null ? node.text : '';

export const textsAt = (object: Match, path: Path): string[] =>
  spread(find(object, path)).map(textOf).filter(Boolean);

/** A path that leads to a scalar, or to a list of them. */
export interface Field {
  readonly path: Path;
  /** One for each object, and empty where it has none. The items of a list are joined. */
  readonly values: readonly string[];
  /** The values that are not empty. */
  readonly texts: readonly string[];
  /** The share of the objects that have it. */
  readonly coverage: number;
  /** The share of its texts that are different. */
  readonly variety: number;
  readonly isList: boolean;
}

export function fieldsOf(objects: readonly Match[]): Field[] {
  const counts = new Map<Path, number>();
  const lists = new Set<Path>();
  for (const [path, { node }] of objects.flatMap((object) => membersOf(object))) {
    if (node.kind === 'map' || (node.kind === 'list' && node.items.some(({ kind }) => kind !== 'scalar')))
      continue;
    counts.set(path, (counts.get(path) ?? 0) + 1);
    if (node.kind === 'list') lists.add(path);
  }
  const common = new Set(
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_KEYS)
      .map(([path]) => path),
  );
  return [...counts.keys()]
    .filter((path) => common.has(path))
    .map((path) => {
      const values = objects.map((object) => textsAt(object, path).join('\n').slice(0, 2000).trim());
      const texts = values.filter(Boolean);
      const [coverage, variety] = [texts.length / values.length, new Set(texts).size / texts.length];
      return { path, values, texts, coverage, variety, isList: lists.has(path) };
    })
    .filter(({ texts }) => texts.length > 0);
}

const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Whether it has a question mark, or a gap to fill. */
export const asks = (text: string): boolean => /\?(?![\w=&])|[？؟¿\u037E]|___|か。?$/.test(text);
export const endsAsQuestion = (text: string): boolean => /\p{L} ?[?？؟]$/u.test(text);
export const isSentence = (text: string): boolean => /[.!。！।۔:：]["'`)”»」]?$/.test(text);
export const isCode = (text: string): boolean => /\n|[{}=<>$]|\w\(/.test(text);
/** Words, as opposed to a number, an id or an address. */
export const isPhrase = (text: string): boolean =>
  !/^https?:/.test(text) && (/\S\s+\S/.test(text) || UNSPACED_SCRIPT.test(text) || asks(text));

/** The values decide first. A name counts where they leave the choice open. */
const NAMES = {
  answer:
    /(?<!in)corre[ct]|right|answer|^ans$|solu|richtig|l(?:ö|oe)sung|antwort|resp[uo]|r[ée]ponse|rispost|正解|答|정답|ответ/i,
  distractors: /wrong|incorre|distra|fals|fau[sx]|errad|誤|错|오답|невер/i,
  option: /text|label|content/i,
  question: /quest|prompt|stem|^q$|frage|pregunta|pergunta|domanda|問|问|题|문제|вопрос/i,
  explanation: /expl|rationale|reason|feedback|erkl|begr|spieg|解説|解析|해설|объясн|поясн/i,
  hint: /hint|tip|clue|pista|hinweis|indice|ヒント|提示/i,
  type: /typ|tipo|kind|multi|種類|类型|тип/i,
  category: /level|difficult|categor|topic|subject|nivel|niveau/i,
  id: /(?:^|[._-])(?:uu)?id$/i,
};

export const isNamed = (path: Path, role: keyof typeof NAMES): boolean => NAMES[role].test(path);
