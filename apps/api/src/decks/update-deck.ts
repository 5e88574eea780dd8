import { parseInput } from '../failure';
import type { Context } from '../graphql/context';
import { saveVersion } from '../history/save-version';
import { deckDetailsSchema } from './deck-details';
import type { DeckUpdateInput } from './deck-inputs';
import type { Deck } from './deck-type';
import { withLockedDeck } from './lock-deck';

export function updateDeck(context: Context, id: string, input: DeckUpdateInput): Promise<Deck> {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return withLockedDeck(context, 'edit', id, (tx, deck) => {
    const details = parseInput(deckDetailsSchema, { ...deck, ...Object.fromEntries(given) });
    return saveVersion(tx, context.viewer, deck, { details });
  });
}
