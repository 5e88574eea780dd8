import type { Preview } from './operations';
import { texts } from './texts';

export type Counts = Pick<Preview, 'addedCount' | 'updatedCount' | 'repeatCount'>;

/** What an import comes to. `decks` is how many it makes. */
export function headline({ addedCount, updatedCount, repeatCount }: Counts, decks = 0): string {
  const counts = { added: addedCount, updated: updatedCount, decks };
  if (decks > 1) return texts.decksAndCards(counts);
  if (updatedCount > 0) return texts.newAndUpdated(counts);
  return repeatCount > 0 ? texts.newCards(counts) : texts.cards(counts);
}
