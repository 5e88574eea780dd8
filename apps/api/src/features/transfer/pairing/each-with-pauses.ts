import { setImmediate } from 'node:timers/promises';

/** Comparing the largest lists in one go would hold up every request. */
const CARDS_BETWEEN_PAUSES = 250;

export async function eachWithPauses<Item>(
  items: Item[],
  visit: (item: Item) => void,
): Promise<void> {
  for (let start = 0; start < items.length; start += CARDS_BETWEEN_PAUSES) {
    await setImmediate();
    items.slice(start, start + CARDS_BETWEEN_PAUSES).forEach(visit);
  }
}
