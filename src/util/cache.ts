/** Builds a value at its first use, so that loading a rule that is off costs nothing. */
export function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

const RESULTS = Symbol('results');

/**
 * Runs an analysis once for each object, such as a quiz. Rules share the result, and it is freed with the object.
 * It is a hidden property of the object, and so a frozen one is analysed each time. In a WeakMap it would outlast
 * the object until a full garbage collection, which costs a large project half as much memory again.
 */
export function cached<Key extends object, Value>(analyse: (key: Key) => Value): (key: Key) => Value {
  return (key: Key & { [RESULTS]?: Map<unknown, unknown> }) => {
    let results = Object.hasOwn(key, RESULTS) ? key[RESULTS] : undefined;
    if (!results) Reflect.defineProperty(key, RESULTS, { value: (results = new Map()) });
    return getOrAdd(results, analyse, () => analyse(key)) as Value;
  };
}

/** The map's value for the key. A missing one is made and stored. */
export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined && !map.has(key)) map.set(key, (value = make()));
  return value as Value;
}
