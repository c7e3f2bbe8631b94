type ValueOf<Item> = (item: Item, index: number) => number;

export function sum<Item>(items: readonly Item[], valueOf: ValueOf<Item>): number {
  return items.reduce((total, item, index) => total + valueOf(item, index), 0);
}

/** 0 for no items. */
export function mean<Item>(items: readonly Item[], valueOf: ValueOf<Item>): number {
  return sum(items, valueOf) / (items.length || 1);
}

/** `Math.max`, for lists too long to spread. */
export function maximum(values: readonly number[]): number {
  let highest = -Infinity;
  for (const value of values) if (value > highest) highest = value;
  return highest;
}

export function minimum(values: readonly number[]): number {
  let lowest = Infinity;
  for (const value of values) if (value < lowest) lowest = value;
  return lowest;
}
