import type { Context } from '../../platform/context/context';
import { checkDeck, requireCollection } from '../access/deck-policy';
import { endLostLinks } from '../access/link-policy';
import { holdCollection } from '../schools/lock-school';
import { requireStorageRoom } from './deck-quotas';
import type { Deck } from './deck-type';
import { lockDeck } from './lock-deck';

export async function moveDeck(
  { db, viewer, signals }: Context,
  id: string,
  collectionId: string | null,
): Promise<Deck> {
  const result = await db.$transaction(async (tx) => {
    await holdCollection(tx, collectionId);
    const deck = await lockDeck(tx, viewer, 'manage', id);
    const from = deck.collectionId && requireCollection(viewer, 'manage', deck.collectionId);
    const to = collectionId === null ? null : requireCollection(viewer, 'edit', collectionId);
    if (from !== to) checkDeck(viewer, 'administer', deck);
    // A private deck is its author's, and it must not pass to one who has left the school.
    const authorId = collectionId === null ? viewer.id : deck.authorId;
    const moved = await tx.deck.update({ where: { id }, data: { collectionId, authorId } });
    if (from !== to) await requireStorageRoom(tx, id);
    await endLostLinks(tx, { deckId: id });
    return moved;
  });
  signals.send(`deck:${id}`);
  return result;
}
