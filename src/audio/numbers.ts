/** Holds a value between two limits. One that is missing or not a number becomes the fallback. */
export function within(value: number | undefined, least: number, most: number, fallback: number): number {
  return value === undefined || Number.isNaN(value) ? fallback : Math.min(most, Math.max(least, value));
}

/** The remainder, which is never negative. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The item at an index that goes round and round a list, which must not be empty. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[wrap(index, items.length)];
  if (item === undefined) throw new RangeError(`No item at ${index} in a list of ${items.length}.`);
  return item;
}
