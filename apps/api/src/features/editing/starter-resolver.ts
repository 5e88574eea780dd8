import { type Message, readableText } from '@deckwright/deck';
import { starterDecks } from '@deckwright/games';
import { Arg, Ctx, Field, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import { MessageField } from '../../platform/graphql/message-field';
import { notFound } from '../access/not-found';
import { Deck } from '../decks/deck-type';
import { createDeck } from './create-deck';

const SAMPLE_SIZE = 4;

@ObjectType({ description: 'A ready-made deck to try the games with.' })
class StarterDeck {
  @Field(() => String, { description: 'For `deckCreateFromStarter`.' })
  key!: string;

  @MessageField({ description: 'The title that the deck gets.' })
  title!: Message;

  @MessageField({ description: 'What it holds, and what it is good for.' })
  description!: Message;

  @Field(() => Int, { description: 'How many cards it holds.' })
  cardCount!: number;

  @Field(() => [String], { description: 'The fronts of its first cards.' })
  sample!: string[];
}

@Resolver()
export class StarterResolver {
  @Allow('signedIn')
  @Query(() => [StarterDeck], { description: 'The decks that ship with Deckwright.' })
  starterDecks(): StarterDeck[] {
    return starterDecks.map((starter) => ({
      ...starter,
      cardCount: starter.cards.length,
      sample: starter.cards.slice(0, SAMPLE_SIZE).map(({ front }) => readableText(front)),
    }));
  }

  @Allow('signedIn')
  @Mutation(() => Deck, { description: 'Makes a private copy of a starter deck.' })
  deckCreateFromStarter(
    @Ctx() context: Context,
    @Arg('key', () => String) key: string,
  ): Promise<Deck> {
    const starter = starterDecks.find((deck) => deck.key === key);
    if (!starter) throw notFound('starterDeck');
    const { word } = context;
    return createDeck(context, {
      ...starter,
      title: word(starter.title),
      tags: starter.tags.map(word),
    });
  }
}
