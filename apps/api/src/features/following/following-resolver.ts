import { Args, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import { IdArg } from '../../platform/graphql/id-arg';
import { mayWithDeck } from '../access/deck-policy';
import { Deck } from '../decks/deck-type';
import { DeckSource, SourceChanges, TakeChangesArgs } from './following-types';
import { hasSourceChanged, loadSource, readSourceChanges } from './read-source';
import { stopFollowing, takeSourceChanges } from './take-changes';

@Resolver(() => Deck)
export class FollowingResolver {
  @FieldResolver(() => DeckSource, {
    nullable: true,
    description: 'For a copy. Null unless the viewer may edit the copy, and see the source now.',
  })
  async source(@Root() deck: Deck, @Ctx() context: Context): Promise<DeckSource | null> {
    // Every copy has a credit, which spares most decks the look-up.
    const mayFollow = deck.credit !== null && mayWithDeck(context.viewer, 'edit', deck);
    return mayFollow ? loadSource(context, deck) : null;
  }

  @Allow('signedIn')
  @Mutation(() => Deck, {
    description:
      "Takes the source's changes into a copy, as one version. What the copy itself edited, added or removed stays, unless overruled.",
  })
  deckTakeSourceChanges(
    @Ctx() context: Context,
    @Args(() => TakeChangesArgs) args: TakeChangesArgs,
  ): Promise<Deck> {
    return takeSourceChanges(context, args);
  }

  @Allow('signedIn')
  @Mutation(() => Deck, { description: 'Parts a copy from its source for good. The credit stays.' })
  deckStopFollowing(@Ctx() context: Context, @IdArg() id: string): Promise<Deck> {
    return stopFollowing(context, id);
  }
}

@Resolver(() => DeckSource)
export class DeckSourceResolver {
  @FieldResolver(() => Boolean, {
    description: 'Whether its cards or languages have changed since the copy last took from it.',
  })
  hasChanged(@Root() following: DeckSource, @Ctx() context: Context): Promise<boolean> {
    return hasSourceChanged(context, following);
  }

  @FieldResolver(() => SourceChanges, { description: 'Those changes that the copy lacks.' })
  changes(@Root() following: DeckSource, @Ctx() context: Context): Promise<SourceChanges> {
    return readSourceChanges(context, following);
  }
}
