import { Refusal } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import type { Steps } from '../../platform/database/steps';
import { limits } from '../../platform/limits';
import { decksWhereMay, requireDeck } from '../access/deck-policy';
import { CardOrder } from '../cards/card-order';
import { type CardState, revise } from '../cards/card-state';
import { placeCards } from '../cards/place-cards';
import { readOrder } from '../cards/read-cards';
import { changeDeck } from '../decks/change-deck';
import { detailsOf } from '../decks/deck-details';
import type { Deck } from '../decks/deck-type';
import { idInCopy } from '../editing/id-in-copy';
import { saveVersion } from '../history/save-version';
import { type ComparedCard, compareWithSource } from './compare-with-source';
import type { DeckSource, TakeChangesArgs } from './following-types';
import { takeDifferences } from './merge-card';
import { say } from './messages';

async function requireSource({ viewer }: Context, steps: Steps, copy: Deck): Promise<DeckSource> {
  const origin = await steps.run((tx) =>
    tx.origin.findFirst({
      where: { deckId: copy.id, source: decksWhereMay(viewer, 'view') },
      include: { source: true },
    }),
  );
  if (!origin) throw new Refusal('NOT_FOUND', say.noSource());
  return { copy, source: origin.source, origin };
}

/** The cards that change, as they are to be, apart from their positions. */
function mergeCards(compared: ComparedCard[], overrule: Set<string>): Map<string, CardState> {
  const known = new Set(compared.flatMap(({ differences }) => differences.map(({ id }) => id)));
  if (![...overrule].every((id) => known.has(id))) throw new Refusal('CONFLICT', say.copyChanged());

  const cards = new Map<string, CardState>();
  for (const card of compared) {
    const { id, stored } = card;
    const taken = card.differences.filter((one) => !one.isContested || overrule.has(one.id));
    if (taken.length === 0) continue;
    const faces = takeDifferences(card, taken);
    if (faces) cards.set(id, revise(id, stored, { ...faces, position: stored?.position ?? 0 }));
    else if (stored) cards.set(id, { ...stored, removed: true });
  }
  return cards;
}

/** The copy keeps its order. A card that comes in follows the one that it follows in the source. */
async function orderWith(
  steps: Steps,
  { copy, source, origin }: DeckSource,
  incoming: Set<string>,
): Promise<CardOrder> {
  if (incoming.size === 0) return new CardOrder([]);
  const slots = await readOrder(steps, copy.id);
  const order = new CardOrder(slots);
  const present = new Set(slots.filter(({ removed }) => !removed).map(({ id }) => id));
  let previous: string | null = null;
  for (const slot of await readOrder(steps, source.id)) {
    const id = idInCopy(origin.salt, slot.id);
    if (incoming.has(id)) {
      order.forgetPosition(id);
      if (previous === null) order.putFirst(id);
      else order.putAfter(id, previous);
    }
    if (incoming.has(id) || present.has(id)) previous = id;
  }
  return order;
}

export function takeSourceChanges(context: Context, args: TakeChangesArgs): Promise<Deck> {
  const { id, sourceVersion, overrule } = args;
  return changeDeck(
    context,
    id,
    async (steps, deck) => {
      const following = await requireSource(context, steps, deck);
      if (sourceVersion === following.origin.sourceVersion) return deck;
      // Taking any but the latest version would let a viewer step through the source's history.
      if (sourceVersion !== following.source.version) {
        throw new Refusal('CONFLICT', say.sourceChanged());
      }
      const { cards: compared, languages } = await compareWithSource(steps, following);
      const cards = mergeCards(compared, new Set(overrule));
      const stored = new Map(compared.flatMap((one) => (one.stored ? [[one.id, one.stored]] : [])));
      const incoming = compared.filter((card) => !card.copy && cards.has(card.id));
      const order = await orderWith(steps, following, new Set(incoming.map((card) => card.id)));

      const saved = await saveVersion(context, steps, deck, {
        kind: 'IMPORT',
        opening: say.took,
        details: { ...detailsOf(deck), ...languages },
        edits: await placeCards(steps, id, { stored, cards, order }),
      });
      // A draft that dies before this has lost nothing: the same changes are then found to be taken.
      await steps.run((tx) =>
        tx.origin.updateMany({ where: { deckId: id }, data: { sourceVersion } }),
      );
      return saved;
    },
    limits.textBytesInDeck,
  );
}

export async function stopFollowing(context: Context, id: string): Promise<Deck> {
  const deck = await requireDeck(context, 'edit', id);
  await context.db.origin.deleteMany({ where: { deckId: id } });
  return deck;
}
