import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import type { Connection } from '../../platform/graphql/connection';
import { IdArg, OptionalIdArg } from '../../platform/graphql/id-arg';
import { checkDeck } from '../access/deck-policy';
import { deleteDeck, undeleteDeck } from './bin';
import { DeckFilters, findDeckFilters } from './deck-filters';
import { DeckListArgs } from './deck-list-args';
import { Deck, DeckConnection } from './deck-type';
import { listDecks } from './list-decks';
import { loadDeck } from './load-deck';
import { moveDeck } from './move-deck';

@Resolver()
export class DeckResolver {
  @Allow('signedIn')
  @Query(() => Deck, { nullable: true, description: 'One deck, or null with a NOT_FOUND error.' })
  async deck(@Ctx() context: Context, @IdArg() id: string): Promise<Deck> {
    return checkDeck(context.viewer, 'view', await loadDeck(context.pool, id));
  }

  @Allow('signedIn')
  @Query(() => DeckConnection, {
    description:
      'The decks that the viewer sees. Search covers titles, tags and card text, ignoring case and accents. Pages hold at most 100.',
  })
  decks(
    @Ctx() context: Context,
    @Args(() => DeckListArgs) args: DeckListArgs,
  ): Promise<Connection<Deck>> {
    return listDecks(context, args);
  }

  @Allow('signedIn')
  @Query(() => DeckFilters, {
    description: 'The tags, languages and authors to filter `decks` by.',
  })
  deckFilters(@Ctx() context: Context): Promise<DeckFilters> {
    return findDeckFilters(context);
  }

  @Allow('signedIn')
  @Mutation(() => Deck, {
    description:
      'Moves a deck to a collection or, without one, makes it private to the viewer. Only an admin moves a deck out of its school.',
  })
  deckMove(
    @Ctx() context: Context,
    @IdArg() id: string,
    @OptionalIdArg('collectionId') collectionId: string | null,
  ): Promise<Deck> {
    return moveDeck(context, id, collectionId);
  }

  @Allow('signedIn')
  @Mutation(() => Deck, { description: 'Puts a deck in the bin, where it waits 30 days.' })
  deckDelete(@Ctx() context: Context, @IdArg() id: string): Promise<Deck> {
    return deleteDeck(context, id);
  }

  @Allow('signedIn')
  @Mutation(() => Deck, { description: 'Takes a deck out of the bin.' })
  deckUndelete(@Ctx() context: Context, @IdArg() id: string): Promise<Deck> {
    return undeleteDeck(context, id);
  }
}
