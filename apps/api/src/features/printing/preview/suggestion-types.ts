import type { Message } from '@deckwright/deck';
import type { GameSuggestion as Suggestion } from '@deckwright/games';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Int, ObjectType } from 'type-graphql';
import { MessageField } from '../../../platform/graphql/message-field';

@ObjectType({ description: 'What a deck makes of one game.' })
export class GameFit {
  @Field(() => String, { description: "The game's field in `GameInput`." })
  game!: string;

  @Field(() => Boolean, { description: 'Whether the deck makes it as it stands.' })
  ready!: boolean;

  @Field(() => Boolean, { description: 'Whether it is a clash that stands in the way.' })
  hasClash!: boolean;

  @MessageField({ description: 'What it would give, or what is missing.' })
  summary!: Message;
}

@ObjectType({ description: 'The options that suit a deck for one game.' })
class GameSuggestion {
  @Field(() => String, { description: "The game's field in `GameInput`." })
  game!: string;

  @Field(() => GraphQLJSONObject, {
    description: 'Part of a `GenerationInput`, to merge into one.',
  })
  input!: Suggestion['input'];

  @Field(() => [String], {
    description:
      'Those of `front` and `back` with hints that name the other side, and tell no cards apart.',
  })
  tellingHints!: string[];
}

@ObjectType({ description: 'What a form can start from. No default of the API follows it.' })
export class PrintSuggestions {
  @Field(() => [GameSuggestion], { description: 'One for each game.' })
  games!: GameSuggestion[];

  @Field(() => Int, {
    description: 'The cards in use, each counted once. In a pack, those of the largest deck.',
  })
  cardCount!: number;

  @Field(() => Boolean, { description: 'Whether `hints` would change anything.' })
  hasHints!: boolean;

  @Field(() => Boolean, { description: 'Whether `readings` would change anything.' })
  hasReadings!: boolean;
}
