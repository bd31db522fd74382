/** Computes a value at its first use and keeps it. A failure is not kept. */
export function lazy<T>(compute: () => T): () => T {
  let kept: { value: T } | undefined;
  return () => {
    kept ??= { value: compute() };
    return kept.value;
  };
}

/** Keeps the results for at most `limit` keys, forgetting the oldest first. */
export function memoise<K, V>(compute: (key: K) => V, limit = Number.POSITIVE_INFINITY): (key: K) => V {
  const kept = new Map<K, V>();
  return (key) => {
    let value = kept.get(key);
    if (value === undefined && !kept.has(key)) {
      value = compute(key);
      if (kept.size >= limit) kept.delete(kept.keys().next().value as K);
      kept.set(key, value);
    }
    return value as V;
  };
}
