/** Builds a value at its first use, so that loading a rule that is off costs nothing. */
export function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

/** Runs an analysis once for each object, such as a quiz. Rules share the result, and it is freed with the object. */
export function cached<Key extends object, Value>(analyse: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, analyse(key));
    return results.get(key) as Value;
  };
}
