import { Refusal } from '@deckwright/deck';
import type { Viewer } from '../../platform/context/viewer';
import type { Transaction } from '../../platform/database/database';
import { type DeckOwnership, mayWithDeck } from './deck-policy';
import { say } from './messages';

/** The teachers and admins of the school that owns the deck, or the author of a private one. */
export function mayLink(viewer: Viewer, deck: DeckOwnership): boolean {
  return mayWithDeck(viewer, 'manage', deck);
}

export function requireMayLink(viewer: Viewer, deck: DeckOwnership): void {
  if (!mayLink(viewer, deck)) throw new Refusal('FORBIDDEN', say.mayNotLink());
}

/** `mayLink` for the maker of a row `link`, whose deck is the row `deck`. */
const MAKER_HOLDS_DECK = `
  CASE WHEN deck."collectionId" IS NULL THEN deck."authorId" IS NOT DISTINCT FROM link."creatorId"
  ELSE EXISTS (
    SELECT FROM "Collection" collection JOIN "Membership" member USING ("schoolId")
    WHERE collection.id = deck."collectionId" AND member."userId" = link."creatorId"
      AND member.role <> 'READER')
  END`;

/** Whether the row `link` opens the row `deck` now. */
export const LINK_IS_OPEN = `
  deck."deletedAt" IS NULL AND (link."expiresAt" IS NULL OR link."expiresAt" > now())
  AND ${MAKER_HOLDS_DECK}
  AND NOT EXISTS (
    SELECT FROM "Collection" collection JOIN "School" school ON school.id = collection."schoolId"
    WHERE collection.id = deck."collectionId" AND NOT school."allowsLinks")`;

/** Call it where someone may have lost a deck, so that getting it back does not bring old links back. */
export async function endLostLinks(
  tx: Transaction,
  of: { creatorId: string } | { deckId: string },
): Promise<void> {
  const [column, id] = 'deckId' in of ? ['deckId', of.deckId] : ['creatorId', of.creatorId];
  await tx.$executeRawUnsafe(
    `DELETE FROM "DeckLink" link USING "Deck" deck
     WHERE deck.id = link."deckId" AND link."${column}" = $1 AND NOT ${MAKER_HOLDS_DECK}`,
    id,
  );
}
