/** Something that holds audio nodes until a time on the context's clock. */
interface Passing {
  readonly endsAt: number;
  dispose(): void;
}

/** Frees and forgets the keys of a collection that have ended. */
export function disposeEnded<Item extends Passing>(items: Set<Item> | Map<Item, unknown>, now: number): void {
  for (const item of items.keys()) {
    if (item.endsAt > now) continue;
    item.dispose();
    items.delete(item);
  }
}
