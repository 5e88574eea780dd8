import type { ClashPolicy, DealInput, GameInput } from '@deckwright/games';
import { Field, ID, InputType, Int } from 'type-graphql';
import { OutputFormat } from '../../../generated/prisma/enums';
import { defineEnum } from '../../../platform/graphql/enum';
import { GameInputType } from './game-input';
import { type PrintInput, PrintInputType } from './print-input';

export const ClashPolicyEnum = defineEnum(
  'ClashPolicy',
  'What to do when two cards share a face. LEAVE_OUT keeps the first; KEEP is for flashcards.',
  ['REFUSE', 'LEAVE_OUT', 'KEEP'],
);

export const HintsEnum = defineEnum('Hints', 'The sides whose hints print.', [
  'BOTH',
  'FRONT',
  'BACK',
  'NONE',
]);

export const OutputFormatEnum = defineEnum(
  'OutputFormat',
  'PNG is a zip with one file a face.',
  Object.keys(OutputFormat),
);

@InputType({ description: 'What to print.' })
export class GenerationInput {
  @Field(() => ID, { nullable: true, description: 'Number bingo needs none.' })
  deckId?: string | null;

  @Field(() => [ID], {
    nullable: true,
    description: 'Several decks as one, in this order, in place of `deckId`.',
  })
  deckIds?: string[] | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'With `deckIds`: the same thing from each deck, as a pack in one PDF.',
  })
  eachDeck?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: 'From a preview. If a deck has changed since, the answer is CONFLICT.',
  })
  deckVersion?: number | null;

  @Field(() => GameInputType, { description: 'The game and its options.' })
  game!: GameInput;

  @Field(() => String, {
    nullable: true,
    description: 'Any short text. Without one, the server draws one.',
  })
  seed?: string | null;

  @Field(() => ClashPolicyEnum, {
    nullable: true,
    description: 'KEEP by default for flashcards, and REFUSE for other games.',
  })
  clashes?: ClashPolicy | null;

  @Field(() => [ID], {
    nullable: true,
    description: 'Uses only these cards, say to replace lost ones.',
  })
  cardIds?: string[] | null;

  @Field(() => HintsEnum, {
    nullable: true,
    description: 'BOTH by default. A hint that does not print tells no cards apart.',
  })
  hints?: DealInput['hints'];

  @Field(() => Boolean, {
    nullable: true,
    description: 'False leaves off the readings above characters. They then tell no cards apart.',
  })
  readings?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'Copies of the game, each with its own mark.' })
  sets?: number | null;

  @Field(() => PrintInputType, { nullable: true, description: 'Paper, size and look.' })
  print?: PrintInput | null;

  @Field(() => OutputFormatEnum, { nullable: true, description: 'PDF by default.' })
  format?: OutputFormat | null;
}
