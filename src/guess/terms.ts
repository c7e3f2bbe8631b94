import type { Item } from './lessons.js';

/** A token, or two in a row. */
export interface Term {
  readonly tokens: readonly string[];
  /** The questions where some options have it and some don't, with those that do. */
  readonly uses: { readonly item: Item; readonly holders: number[] }[];
}

interface Entry extends Term {
  followers?: Map<string, Entry>;
}

const MIN_QUESTIONS = 3;

/** The terms that tell options apart in several questions. It takes no notice of which option is right. */
export function collectTerms(items: readonly Item[]): Term[] {
  const words = new Map<string, Entry>();
  const entries: Entry[] = [];
  const entryIn = (index: Map<string, Entry>, token: string, before?: Entry): Entry => {
    let entry = index.get(token);
    if (!entry) {
      index.set(token, (entry = { tokens: before ? [...before.tokens, token] : [token], uses: [] }));
      entries.push(entry);
    }
    return entry;
  };
  const note = ({ uses }: Entry, item: Item, option: number): void => {
    const use = uses.at(-1);
    if (use?.item !== item) uses.push({ item, holders: [option] });
    else if (use.holders.at(-1) !== option) use.holders.push(option);
  };
  for (const item of items) {
    item.options.forEach(({ tokens }, option) => {
      let previous: Entry | undefined;
      for (const token of tokens) {
        const word = entryIn(words, token);
        note(word, item, option);
        if (previous) note(entryIn((previous.followers ??= new Map()), token, previous), item, option);
        previous = word;
      }
    });
  }
  return entries
    .filter(({ uses }) => uses.length >= MIN_QUESTIONS)
    .map(({ tokens, uses }) => ({
      tokens,
      uses: uses.filter(({ item, holders }) => holders.length < item.options.length),
    }))
    .filter(({ uses }) => uses.length >= MIN_QUESTIONS);
}
