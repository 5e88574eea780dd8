import type { Context } from '../../platform/context/context';
import { collectionsWhereMay } from '../access/deck-policy';

/** Listing more cards than this takes longer than reading other schools' matches. */
export const MOST_CARDS_TO_LIST = 10_000;

// ARRAY hides the number of decks, for which PostgreSQL would use the index of words alone.
const holds = (pattern: string): string => `("searchText" LIKE ${pattern} OR id IN (
  SELECT "deckId" FROM "Card"
  WHERE "deckId" = ANY(ARRAY(SELECT id FROM reach WHERE "searchText" NOT LIKE ${pattern}))
    AND NOT removed AND "searchText" LIKE ${pattern}))`;

/**
 * The index of words lists the cards of every school, and reading those grows with the installation.
 * This crosses it with the viewer's own cards first. It gives the decks that match all the LIKE
 * patterns, those in the bin too, or null where the viewer has too many cards.
 */
export async function searchFewDecks(
  { pool, viewer }: Context,
  patterns: string[],
): Promise<string[] | null> {
  const holdsAll = patterns.map((_, index) => holds(`$${index + 3}`)).join(' AND ');
  const { rows } = await pool.query<{ ids: string[] }>(
    `WITH reach AS MATERIALIZED (
       SELECT id, "searchText", "cardCount" FROM "Deck"
       WHERE "collectionId" = ANY($1) OR ("collectionId" IS NULL AND "authorId" = $2))
     SELECT ARRAY(SELECT id FROM reach WHERE ${holdsAll}) AS ids
     FROM reach HAVING sum("cardCount" + 1) <= ${MOST_CARDS_TO_LIST}`,
    [collectionsWhereMay(viewer, 'view'), viewer.id, ...patterns],
  );
  return rows[0]?.ids ?? null;
}
