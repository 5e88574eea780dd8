/** From 0 up to 1, as `Math.random`. */
export type Random = () => number;

/** The items in a random order, shuffling only as far as they are taken. */
export function* drawn<Item>(items: readonly Item[], random: Random): Generator<Item> {
  const left = [...items];
  while (left.length > 0) {
    const index = Math.floor(random() * left.length);
    yield left[index] as Item;
    left[index] = left.at(-1) as Item;
    left.pop();
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return [...drawn(items, random)];
}
