import type { Item } from './lessons.js';

/** A token, or two in a row. */
export interface Term {
  readonly tokens: readonly string[];
  /** The questions where some options have it and some don't, with those that do. */
  readonly uses: { readonly item: Item; readonly holders: number[] }[];
}

interface Counter {
  count: number;
  term?: Term;
  followers?: Map<string, Counter>;
}

const MIN_QUESTIONS = 3;

function countIn(counters: Map<string, Counter>, token: string): Counter {
  let counter = counters.get(token);
  if (!counter) counters.set(token, (counter = { count: 0, term: undefined, followers: undefined }));
  counter.count++;
  return counter;
}

function countTerms(items: readonly Item[]): Map<string, Counter> {
  const words = new Map<string, Counter>();
  for (const { tokens } of items.flatMap((item) => item.options)) {
    let previous: Counter | undefined;
    for (const token of tokens) {
      if (previous) countIn((previous.followers ??= new Map()), token);
      previous = countIn(words, token);
    }
  }
  return words;
}

/** The terms that tell options apart in several questions. It takes no notice of which option is right. */
export function collectTerms(items: readonly Item[]): Term[] {
  // Most terms occur once. Counting first saves building a list for each.
  const words = countTerms(items);
  const terms: Term[] = [];
  for (const item of items) {
    item.options.forEach(({ tokens }, option) => {
      const note = (counter: Counter | undefined, start: number, end: number): void => {
        if (!counter || counter.count < MIN_QUESTIONS) return;
        if (!counter.term) terms.push((counter.term = { tokens: tokens.slice(start, end), uses: [] }));
        const { uses } = counter.term;
        const use = uses.at(-1);
        if (use?.item !== item) uses.push({ item, holders: [option] });
        else if (use.holders.at(-1) !== option) use.holders.push(option);
      };
      let previous: Counter | undefined;
      tokens.forEach((token, at) => {
        note(previous?.followers?.get(token), at - 1, at + 1);
        note((previous = words.get(token)), at, at + 1);
      });
    });
  }
  return terms
    .map(({ tokens, uses }) => ({
      tokens,
      uses: uses.filter(({ item, holders }) => holders.length < item.options.length),
    }))
    .filter(({ uses }) => uses.length >= MIN_QUESTIONS);
}
