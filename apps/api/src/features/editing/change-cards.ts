import { htmlOf, Refusal } from '@deckwright/deck';
import type { Deck } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import type { Transaction } from '../../platform/database/database';
import { ROWS_IN_STEP, type Steps } from '../../platform/database/steps';
import { limits } from '../../platform/limits';
import { decksWhereMay } from '../access/deck-policy';
import { notFound } from '../access/not-found';
import { CardOrder } from '../cards/card-order';
import type { Card, DeckChanges } from '../cards/card-types';
import { toDeckChanges } from '../cards/deck-changes';
import { placeCards } from '../cards/place-cards';
import { readCardsById, readOrder } from '../cards/read-cards';
import { changeDeck } from '../decks/change-deck';
import { saveVersion } from '../history/save-version';
import { PICTURE_SIZE, toPicture } from '../uploads/picture-type';
import { CardBatch, type Conflict } from './card-batch';
import { CardChangeInput } from './card-inputs';
import { say } from './messages';

async function conflictRefusal(tx: Transaction, conflicts: Conflict[]): Promise<Refusal> {
  const pictureIds = conflicts.flatMap(({ card, side }) => (side && card[side].pictureId) ?? []);
  const pictures = await tx.picture.findMany({
    where: { id: { in: pictureIds } },
    select: PICTURE_SIZE,
  });
  const described = conflicts.map(({ card, side }) => {
    const face = side && card[side];
    const picture = pictures.find(({ id }) => id === face?.pictureId);
    return {
      cardId: card.id,
      side,
      removed: card.removed,
      revision: card.revision,
      face: face && {
        text: face.text || null,
        html: htmlOf(face) || null,
        hint: face.hint || null,
        picture: picture ? toPicture(picture) : null,
        pictureNotes: face.pictureNotes,
      },
    };
  });
  return new Refusal('CONFLICT', say.cardChanged(), {
    conflicts: described,
    cardIds: [...new Set(conflicts.map(({ card }) => card.id))],
  });
}

/** Call it within `changeDeck`. */
export async function applyCardChanges(
  context: Context,
  steps: Steps,
  deck: Deck,
  changes: CardChangeInput[],
  kind: 'EDIT' | 'IMPORT' = 'EDIT',
): Promise<DeckChanges> {
  if (changes.length > limits.changesInBatch) {
    throw new Refusal('LIMIT_EXCEEDED', say.tooManyChanges({ most: limits.changesInBatch }));
  }
  if (changes.length > ROWS_IN_STEP) steps.expectMany();
  const named = changes.flatMap(
    ({ add, update, move, remove }) => (add ?? update ?? move ?? remove)?.id ?? [],
  );
  const stored = await readCardsById(steps, deck.id, named);
  // Typing in a cell should cost the same in a deck of any size.
  const reorders = changes.some(({ add, move }) => add ?? move);
  const order = new CardOrder(reorders ? await readOrder(steps, deck.id) : []);

  const batch = new CardBatch(stored, order);
  for (const change of changes) batch.apply(change);
  if (batch.conflicts.length > 0)
    throw await steps.run((tx) => conflictRefusal(tx, batch.conflicts));

  const edits = await placeCards(steps, deck.id, { stored, cards: batch.cards, order });
  const saved = await saveVersion(context, steps, deck, { kind, edits });
  return toDeckChanges(
    saved,
    edits.map(({ after }) => after),
  );
}

export function changeCards(
  context: Context,
  deckId: string,
  changes: CardChangeInput[],
): Promise<DeckChanges> {
  return changeDeck(context, deckId, (steps, deck) =>
    applyCardChanges(context, steps, deck, changes),
  );
}

/** For the mutations that name a card but not its deck. */
export async function changeCard(
  context: Context,
  id: string,
  change: CardChangeInput,
): Promise<DeckChanges> {
  const card = await context.db.card.findFirst({
    where: { id, deck: decksWhereMay(context.viewer, 'view') },
    select: { deckId: true },
  });
  if (!card) throw notFound('card');
  return changeCards(context, card.deckId, [change]);
}

/** The card that a batch of one change named. It comes before any that were only renumbered. */
export function namedCard({ cards: [card] }: DeckChanges): Card {
  if (!card) throw notFound('card');
  return card;
}
