import type { Deck } from '../../generated/prisma/client';
import type { Transaction } from '../../platform/database/database';
import { ROWS_IN_STEP, type Steps } from '../../platform/database/steps';

const limit = ROWS_IN_STEP;
/** Each may be a long card, to be indexed again. */
const CARDS_PUT_BACK_IN_STEP = 25;

type Removal = (tx: Transaction) => Promise<{ count: number }>;

async function exhaust(steps: Steps, removals: Removal[]): Promise<void> {
  for (const remove of removals) while ((await steps.run(remove)).count > 0);
}

async function putCardsBack(tx: Transaction, { id, version }: Deck): Promise<{ count: number }> {
  const count = await tx.$executeRaw`
    WITH former AS (
      DELETE FROM "FormerCard" WHERE id = ANY(ARRAY(
        SELECT id FROM "FormerCard" WHERE "deckId" = ${id} AND "replacedIn" > ${version}
        LIMIT ${CARDS_PUT_BACK_IN_STEP}
      )) RETURNING card
    ), gone AS (
      DELETE FROM "Card" USING former WHERE id = card ->> 'id' RETURNING card
    )
    INSERT INTO "Card" SELECT old.* FROM gone, jsonb_populate_record(NULL::"Card", card) old`;
  return { count };
}

function removalsAfter(deckId: string, version: number): Removal[] {
  const newer = { gt: version };
  return [
    (tx) => tx.card.deleteMany({ where: { deckId, deckVersion: newer }, limit }),
    (tx) => tx.cardEdit.deleteMany({ where: { deckId, version: newer }, limit }),
    (tx) => tx.deckVersion.deleteMany({ where: { deckId, version: newer }, limit }),
    (tx) => tx.deckPicture.deleteMany({ where: { deckId, deckVersion: newer }, limit }),
    (tx) => tx.formerCard.deleteMany({ where: { deckId }, limit }),
  ];
}

/** Leaves a deck exactly as its version says. Safe to stop anywhere and to run again. */
export async function rollBackDeck(steps: Steps, deck: Deck): Promise<void> {
  await exhaust(steps, [(tx) => putCardsBack(tx, deck), ...removalsAfter(deck.id, deck.version)]);
}

/** Lets go of a deck that the draft holds. One that has no owner is erased. */
export async function settleDeck(steps: Steps, deck: Deck): Promise<void> {
  const { id } = deck;
  if (deck.authorId !== null || deck.collectionId !== null) {
    await rollBackDeck(steps, deck);
    await steps.run((tx) => tx.deck.updateMany({ where: { id }, data: { draftId: null } }));
    return;
  }
  await exhaust(steps, [
    ...removalsAfter(id, -1),
    (tx) => tx.generationJob.deleteMany({ where: { deckId: id }, limit: 10 }),
    (tx) => tx.generationJob.deleteMany({ where: { decks: { some: { deckId: id } } }, limit: 10 }),
    (tx) => tx.deck.deleteMany({ where: { id } }),
  ]);
}
