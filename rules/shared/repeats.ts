import { hashText } from '../../src/plugin.js';

export type Repeat<Item> = [Item, Item, ...Item[]];

// V8 hashes a very long string by its length alone, which would make a Map of them quadratic.
const LONG_KEY = 10_000;

/** The groups of two or more items that have one key. Items keep their order. */
export function repeats<Item>(items: readonly Item[], keyOf: (item: Item) => string): Repeat<Item>[] {
  const keys = items.map(keyOf);
  if (keys.length <= 8 && keys.every((key, index) => keys.indexOf(key) === index)) return [];
  const groups = new Map<string | number, Item[]>();
  items.forEach((item, index) => {
    const text = keys[index] ?? '';
    const key = text.length > LONG_KEY ? hashText(text) : text;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return [...groups.values()].filter((group): group is Repeat<Item> => group.length > 1);
}
