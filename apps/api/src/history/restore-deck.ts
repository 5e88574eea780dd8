import { type CardContent, revise } from '../cards/card-state';
import { readCardsById } from '../cards/read-cards';
import { deckDetailsSchema } from '../decks/deck-details';
import type { Deck } from '../decks/deck-type';
import { withLockedDeck } from '../decks/lock-deck';
import { notFound } from '../failure';
import type { Context } from '../graphql/context';
import { saveVersion } from './save-version';

/** Restoring is one more version, so it can itself be taken back. */
export function restoreDeck(context: Context, deckId: string, version: number): Promise<Deck> {
  return withLockedDeck(context, 'edit', deckId, async (tx, deck) => {
    const target = await tx.deckVersion.findUnique({
      where: { deckId_version: { deckId, version } },
    });
    if (!target) throw notFound('version of this deck');

    // What a card was then is what the first later edit found.
    const found = await tx.$queryRaw<{ cardId: string; before: CardContent | null }[]>`
      SELECT DISTINCT ON ("cardId") "cardId", before FROM "CardEdit"
      WHERE "deckId" = ${deckId} AND version > ${version} ORDER BY "cardId", version`;
    const then = new Map(found.map(({ cardId, before }) => [cardId, before]));
    const now = await readCardsById(tx, deckId, [...then.keys()]);

    return saveVersion(tx, context.viewer, deck, {
      summary: `Restored version ${version}`,
      details: deckDetailsSchema.parse(target.details),
      edits: [...now.values()].map((card) => {
        const content = then.get(card.id);
        const after = content ? revise(card.id, card, content) : { ...card, removed: true };
        return { before: card, after };
      }),
    });
  });
}
