import { randomUUID } from 'node:crypto';
import { parseInput } from '@deckwright/deck';
import type { Origin } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import type { Transaction } from '../../platform/database/database';
import { inParts } from '../../platform/database/steps';
import { requireCollection } from '../access/deck-policy';
import { attachPictures, releaseUploads } from '../cards/attach-pictures';
import { type CardState, textBytesOf } from '../cards/card-state';
import { requireDiskFor, storeCards, storedRowsIn } from '../cards/store-cards';
import { type DeckDetails, deckDetailsSchema, detailColumns } from '../decks/deck-details';
import { requireRoomInDeck, requireStorageRoom } from '../decks/deck-quotas';
import type { Deck } from '../decks/deck-type';
import { inSteps } from '../drafts/in-steps';
import { firstVersion } from '../history/save-version';
import { holdCollection } from '../schools/lock-school';
import { CardInput } from './card-inputs';
import type { DeckCreateInput } from './deck-inputs';
import { readFace } from './read-face';

export type NewDeck = Omit<DeckCreateInput, 'collectionId'> & {
  credit?: string | null;
  /** For a copy: what it follows, and the IDs that its cards must have for that. */
  follows?: { origin: Omit<Origin, 'deckId'>; cardIds: string[] };
};

interface CheckedDeck {
  details: DeckDetails;
  credit: string | null;
  origin: { create?: Omit<Origin, 'deckId'> };
  cards: CardState[];
  textBytes: number;
}

function checkNewDeck(input: NewDeck): CheckedDeck {
  const details = parseInput(deckDetailsSchema, input);
  const given: CardInput[] = input.cards ?? [];
  const cards = given.map((card, index) => ({
    id: input.follows?.cardIds[index] ?? randomUUID(),
    position: index + 1,
    front: readFace(card.front, { side: 'front', card: index + 1 }),
    back: readFace(card.back, { side: 'back', card: index + 1 }),
    revision: 1,
    frontRevision: 1,
    backRevision: 1,
    removed: false,
  }));
  const textBytes = cards.reduce((sum, card) => sum + textBytesOf(card), 0);
  requireRoomInDeck({ cardCount: cards.length, textBytes });
  const origin = { create: input.follows?.origin };
  return { details, credit: input.credit ?? null, origin, cards, textBytes };
}

/** Makes all of the decks or none. */
export async function createDecks(
  context: Context,
  collectionId: string | null,
  inputs: NewDeck[],
): Promise<Deck[]> {
  const { viewer } = context;
  if (collectionId !== null) requireCollection(viewer, 'edit', collectionId);
  const decks = inputs.map(checkNewDeck);
  const allCards = decks.flatMap(({ cards }) => cards);
  const allBytes = (): number => decks.reduce((sum, { textBytes }) => sum + textBytes, 0);

  return inSteps(context, allBytes, async (steps) => {
    if (decks.length > 1) steps.expectMany();
    await requireDiskFor(context, steps, allCards);
    const ids: string[] = [];
    for (const { details, cards, ...columns } of decks) {
      const { id } = await steps.run(async (tx) => {
        await holdCollection(tx, collectionId);
        return tx.deck.create({
          data: {
            ...detailColumns(details),
            ...columns,
            cardCount: cards.length,
            draftId: steps.draftId,
            versions: { create: firstVersion(viewer.id, details) },
          },
        });
      });
      ids.push(id);
      const deck = { id, version: 1 };
      const store = async (tx: Transaction, part: CardState[]): Promise<void> => {
        await attachPictures(tx, viewer, deck, part);
        await storeCards(tx, deck, part);
      };
      await inParts(steps, cards, store, storedRowsIn);
    }

    const made = await steps.run(async (tx) => {
      await holdCollection(tx, collectionId);
      const owner = { collectionId, authorId: viewer.id, updatedById: viewer.id };
      const owned = await tx.deck.updateManyAndReturn({
        where: { id: { in: ids } },
        data: { ...owner, draftId: null, updatedAt: new Date() },
      });
      await requireStorageRoom(tx, ids[0] as string);
      return new Map(owned.map((deck) => [deck.id, deck]));
    });
    await releaseUploads(steps, viewer, allCards);
    return ids.map((id) => made.get(id) as Deck);
  });
}

export async function createDeck(
  context: Context,
  input: NewDeck & { collectionId?: string | null },
): Promise<Deck> {
  const [deck] = await createDecks(context, input.collectionId ?? null, [input]);
  return deck as Deck;
}
