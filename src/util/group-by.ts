import { hashText } from './hash.js';

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export type Repeat<Item> = [Item, Item, ...Item[]];

// V8 hashes a very long string by its length alone, which would make a Map of them quadratic.
const LONG_KEY = 10_000;

/** The groups of two or more items that have the same key. Items keep their order. */
export function repeats<Item>(items: readonly Item[], keyOf: (item: Item) => string): Repeat<Item>[] {
  const groups = groupBy(items, (item) => {
    const key = keyOf(item);
    return key.length > LONG_KEY ? hashText(key) : key;
  });
  return [...groups.values()].filter((group): group is Repeat<Item> => group.length > 1);
}
