/** The part of the items, from 0 to 1, that pass the test. */
export function share<T>(items: T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function matching(texts: string[], pattern: RegExp): number {
  return share(texts, (text) => pattern.test(text));
}

/** 0 up to `from`, 1 from `to`, and a straight line between them. */
export function ramp(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** How often each comes, in the order in which they first do. */
export function tally<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function commonest<T>(items: T[]): T | undefined {
  return [...tally(items)].sort(([, a], [, b]) => b - a)[0]?.[0];
}

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,3}|[\p{L}\d][^\s\p{sc=Han}]*/gu;

/** Roughly, of its start. Chinese and Japanese count a word for every three characters. */
export function countWords(text: string): number {
  return text.slice(0, 300).match(WORD)?.length ?? 0;
}

export function firstOf<T>(count: number, items: Iterable<T>): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

/** Half from the start and half spread over the rest, since a list may change as it goes. */
export function sampleOf<T>(count: number, items: T[]): T[] {
  if (items.length <= count) return items;
  const half = count / 2;
  const step = (items.length - half) / half;
  const spread = Array.from({ length: half }, (_, index) => Math.floor(half + index * step));
  return [...items.slice(0, half), ...spread.flatMap((at) => items.slice(at, at + 1))];
}
