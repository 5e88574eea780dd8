// In a pack, a count such as `pairCount` is the most that a deck uses.

const isCount = (entry: [string, unknown]): entry is [string, number] =>
  entry[0].endsWith('Count') && typeof entry[1] === 'number';

export function countsIn(options: object): [name: string, count: number][] {
  return Object.entries(options).filter(isCount);
}

/** The largest value that any of these options gives each count. */
export function largestCounts(all: readonly object[]): Record<string, number> {
  return Object.fromEntries(all.flatMap(countsIn).sort(([, a], [, b]) => a - b));
}
