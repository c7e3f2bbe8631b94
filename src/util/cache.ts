/** Builds a value at its first use, so that loading a rule that is off costs nothing. */
export function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

/** Runs an analysis once for each object, such as a quiz. Rules share the result, and it is freed with the object. */
export function cached<Key extends object, Value>(analyse: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    let value = results.get(key);
    if (value === undefined && !results.has(key)) results.set(key, (value = analyse(key)));
    return value as Value;
  };
}

/** The map's value for the key. A missing one is made and stored. */
export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined && !map.has(key)) map.set(key, (value = make()));
  return value as Value;
}
