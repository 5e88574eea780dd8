import { parseInput } from '../failure';
import type { Context } from '../graphql/context';
import { givenFields } from '../graphql/given-fields';
import { saveVersion } from '../history/save-version';
import { deckDetailsSchema } from './deck-details';
import type { DeckUpdateInput } from './deck-inputs';
import type { Deck } from './deck-type';
import { withLockedDeck } from './lock-deck';

export function updateDeck(context: Context, id: string, input: DeckUpdateInput): Promise<Deck> {
  return withLockedDeck(context, 'edit', id, (tx, deck) => {
    const details = parseInput(deckDetailsSchema, { ...deck, ...givenFields(input) });
    return saveVersion(tx, context.viewer, deck, { details });
  });
}
