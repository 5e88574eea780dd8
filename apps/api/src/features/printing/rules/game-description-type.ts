import type { GameDescription as Description } from '@deckwright/games';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Int, ObjectType } from 'type-graphql';
import { defineEnum } from '../../../platform/graphql/enum';

const LookOption = defineEnum(
  'LookOption',
  'A field of `PrintInput` that not every game follows.',
  Object.keys({ style: 0, fontSize: 0, landscape: 0 } satisfies Record<
    Description['heeds'][number],
    0
  >),
);

const GameGroup = defineEnum('GameGroup', 'The kind of thing that is printed.', [
  'CARDS',
  'GAMES',
  'WORKSHEETS',
]);

@ObjectType({
  description: 'A size that a game comes in: symbols on a card, or cells along a grid.',
})
class GameSize {
  @Field(() => Int, { description: "For the game's option." })
  size!: number;

  @Field(() => Int, { description: 'The different words or pictures that it takes.' })
  needs!: number;
}

@ObjectType({ description: 'What follows from a game and its options, whatever the deck.' })
export class GameDescription {
  @Field(() => String, { description: "The game's field in `GameInput`." })
  game!: string;

  @Field(() => GraphQLJSONObject, { description: 'Its options, with the defaults.' })
  options!: object;

  @Field(() => GameGroup, { description: 'Where it is listed.' })
  group!: Description['group'];

  @Field(() => Boolean, { description: 'Whether it is cut into cards, or used as whole sheets.' })
  isCut!: boolean;

  @Field(() => Boolean, {
    description: 'Whether its cards share their cuts, whatever the packing.',
  })
  sharesCuts!: boolean;

  @Field(() => Boolean, { description: 'Whether it follows `rulesCard`.' })
  hasRules!: boolean;

  @Field(() => Boolean, { description: 'Whether its cards have backs, flipped or folded.' })
  hasBacks!: boolean;

  @Field(() => Boolean, { description: 'Whether another seed gives other cards.' })
  isShuffled!: boolean;

  @Field(() => Boolean, {
    description: 'Whether it takes `clashes: KEEP`, which is then its default.',
  })
  mayKeepClashes!: boolean;

  @Field(() => [LookOption], { description: 'Those that change its cards.' })
  heeds!: readonly string[];

  @Field(() => Boolean, { description: 'Whether it follows `PrintInput.fillCard`.' })
  canFill!: boolean;

  @Field(() => Boolean, { description: 'Whether it follows `PrintInput.linkId`.' })
  takesLink!: boolean;

  @Field(() => [String], {
    description: 'Those of `front` and `back` whose hints could give an answer away.',
  })
  questionSides!: readonly string[];

  @Field(() => [GameSize], { description: 'Empty for a game that has no fixed sizes.' })
  sizes!: readonly GameSize[];
}
