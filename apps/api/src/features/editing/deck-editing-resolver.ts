import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import { IdArg, OptionalIdArg } from '../../platform/graphql/id-arg';
import { Deck } from '../decks/deck-type';
import { createDeck } from './create-deck';
import { DeckCreateInput, DeckUpdateInput } from './deck-inputs';
import { duplicateDeck } from './duplicate-deck';
import { updateDeck } from './update-deck';

@Resolver()
export class DeckEditingResolver {
  @Allow('signedIn')
  @Mutation(() => Deck, { description: 'Makes a deck with all its cards, or nothing.' })
  deckCreate(
    @Ctx() context: Context,
    @Arg('input', () => DeckCreateInput) input: DeckCreateInput,
  ): Promise<Deck> {
    return createDeck(context, input);
  }

  @Allow('signedIn')
  @Mutation(() => Deck, {
    description:
      'Sets the title, tags or languages. With expectedVersion, tags merge with what was done since that version, and a title or language that has since become something else gives CONFLICT, with `extensions.conflicts` and `extensions.version`.',
  })
  deckUpdate(
    @Ctx() context: Context,
    @IdArg() id: string,
    @Arg('input', () => DeckUpdateInput) input: DeckUpdateInput,
    @Arg('expectedVersion', () => Int, { nullable: true }) expectedVersion?: number | null,
  ): Promise<Deck> {
    return updateDeck(context, id, input, expectedVersion ?? null);
  }

  @Allow('signedIn')
  @Mutation(() => Deck, {
    description:
      'Copies a deck, with credit to its source, which it then follows. Without a collection, the copy is private.',
  })
  deckDuplicate(
    @Ctx() context: Context,
    @IdArg() id: string,
    @OptionalIdArg('collectionId') collectionId: string | null,
  ): Promise<Deck> {
    return duplicateDeck(context, id, collectionId);
  }
}
