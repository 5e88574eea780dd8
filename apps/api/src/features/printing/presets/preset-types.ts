import type { ClashPolicy, DealInput, GameInput } from '@deckwright/games';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { GameInputType } from '../inputs/game-input';
import { ClashPolicyEnum, HintsEnum } from '../inputs/generation-input';
import { type PrintInput, PrintInputType } from '../inputs/print-input';

@ObjectType({ description: 'Print choices that are saved under a name, to use with any deck.' })
export class PrintPreset {
  @Field(() => ID, { description: 'Never changes.' })
  id!: string;

  @Field(() => String, { description: 'Such as "Friday test".' })
  name!: string;

  @Field(() => ID, { nullable: true, description: "Null for one of the viewer's own." })
  schoolId!: string | null;

  @Field(() => GraphQLJSONObject, {
    description: 'Part of a `GenerationInput`, to merge into one.',
  })
  input!: unknown;
}

@InputType({ description: 'The parts of a `GenerationInput` that hold for any deck.' })
export class PrintPresetInput {
  @Field(() => GameInputType, { description: 'The game and its options.' })
  game!: GameInput;

  @Field(() => PrintInputType, {
    nullable: true,
    description: '`sheets`, `linkId` and the back offsets are not kept.',
  })
  print?: PrintInput | null;

  @Field(() => Int, { nullable: true, description: 'Copies of the game.' })
  sets?: number | null;

  @Field(() => ClashPolicyEnum, { nullable: true, description: 'As in `GenerationInput`.' })
  clashes?: ClashPolicy | null;

  @Field(() => HintsEnum, { nullable: true, description: 'As in `GenerationInput`.' })
  hints?: DealInput['hints'];

  @Field(() => Boolean, { nullable: true, description: 'As in `GenerationInput`.' })
  readings?: boolean | null;
}
