import type { Context } from '../../platform/context/context';
import { decksWhereMay } from '../access/deck-policy';
import type { Deck } from '../decks/deck-type';
import { escapeWildcards } from '../decks/search';
import { type CardColumns, type CardState, toCardState } from './card-state';

/** The shortest are those that the words name, as against those that mention them. */
const CARDS_FOR_TEXT = 30;

export interface IllustratedCard extends CardState {
  deck: Pick<Deck, 'title' | 'frontLanguage' | 'backLanguage'>;
}

/** Saved cards with a picture, in decks that the viewer sees, which hold one of these search texts. */
export async function findIllustratedCards(
  { db, viewer }: Context,
  texts: string[],
): Promise<IllustratedCard[]> {
  if (texts.length === 0) return [];
  const decks = await db.deck.findMany({
    where: { ...decksWhereMay(viewer, 'view'), pictures: { some: {} } },
    select: { id: true },
  });
  if (decks.length === 0) return [];
  const patterns = [...new Set(texts)].map((text) => `%${escapeWildcards(text)}%`);
  const rows = await db.$queryRaw<(CardColumns & IllustratedCard['deck'])[]>`
    WITH found AS MATERIALIZED (
      SELECT id, "searchText" FROM "Card"
      WHERE "deckId" = ANY(${decks.map(({ id }) => id)}) AND NOT removed
        AND ("frontPictureId" IS NOT NULL OR "backPictureId" IS NOT NULL)
        AND "searchText" LIKE ANY(${patterns}::text[])
    )
    SELECT card.*, title, "frontLanguage", "backLanguage"
    FROM "Card" card JOIN "Deck" deck ON deck.id = card."deckId"
    WHERE card."deckVersion" <= deck.version AND card.id IN (
      SELECT shortest.id FROM unnest(${patterns}::text[]) pattern, LATERAL (
        SELECT id FROM found WHERE "searchText" LIKE pattern
        ORDER BY length("searchText"), id LIMIT ${CARDS_FOR_TEXT}
      ) shortest
    )
    ORDER BY deck."updatedAt" DESC, card.id`;
  return rows.map((row) => ({ ...toCardState(row), deck: row }));
}
