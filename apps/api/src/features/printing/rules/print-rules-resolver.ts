import { chooseLocale } from '@deckwright/deck';
import { serverWording } from '@deckwright/deck/server-wording';
import { describeGame, type GameInput, gameLimits } from '@deckwright/games';
import { printOptionFields, printOptionsSchema } from '@deckwright/layout';
import { GraphQLJSONObject } from 'graphql-scalars';
import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  Float,
  Int,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../../platform/context/context';
import { POINTS, spend } from '../../../platform/context/request-cost';
import { Allow } from '../../../platform/graphql/allow';
import { GameInputType } from '../inputs/game-input';
import { GameDescription } from './game-description-type';

@ObjectType({ description: 'The values that an option may have, both ends included.' })
class Range {
  @Field(() => Float, { description: 'The least.' })
  min!: number;

  @Field(() => Float, { description: 'The most.' })
  max!: number;
}

@ObjectType({ description: 'The range of each number in `PrintInput`.' })
class PrintRanges {
  [option: string]: Range;
}

const ranges: PrintRanges = Object.fromEntries(
  Object.entries(printOptionFields.shape).flatMap(([name, option]) => {
    const value = option.unwrap();
    if (!(value instanceof z.ZodNumber)) return [];
    return [[name, { min: Number(value.minValue), max: Number(value.maxValue) }]];
  }),
);
for (const name of Object.keys(ranges)) {
  Field(() => Range, { description: `Of \`PrintInput.${name}\`.` })(PrintRanges.prototype, name);
}

@ObjectType({ description: 'The most that one print may have.' })
class PrintLimits {
  @Field(() => Int, { description: 'Cards or tiles, over all sets.' })
  printedCards!: number;

  @Field(() => Int, { description: 'Copies of the game.' })
  sets!: number;

  @Field(() => Int, { description: 'Decks in one print.' })
  decks!: number;

  @Field(() => Int, { description: 'Cards in one set of bingo.' })
  bingoCards!: number;

  @Field(() => Int, { description: 'Characters in a seed.' })
  seedLength!: number;

  @Field(() => Int, { description: 'Characters in a phrase on loop cards.' })
  phraseLength!: number;

  @Field(() => Int, { description: 'Words in a word search or a crossword.' })
  puzzleWords!: number;

  @Field(() => Int, { description: 'Questions in a test.' })
  testQuestions!: number;

  @Field(() => Int, { description: 'Versions of a test.' })
  testVersions!: number;
}

@ObjectType({ description: 'What a form needs in order to offer only what can be printed.' })
class PrintRules {
  @Field(() => GraphQLJSONObject, { description: 'A `PrintInput` with every default.' })
  defaults!: object;

  @Field(() => PrintRanges, { description: 'Outside them, the answer is BAD_USER_INPUT.' })
  ranges!: PrintRanges;

  @Field(() => PrintLimits, { description: 'Past them, a print is refused.' })
  limits!: PrintLimits;
}

@Resolver(() => PrintRules)
export class PrintRulesResolver {
  @Allow('signedIn')
  @Query(() => PrintRules, { description: 'The defaults and limits of printing.' })
  printRules(): PrintRules {
    return { defaults: printOptionsSchema.parse({}), ranges, limits: gameLimits };
  }

  @FieldResolver(() => [GameDescription], { description: 'One for each input. Nothing is dealt.' })
  games(
    @Ctx() context: Context,
    @Arg('inputs', () => [GameInputType]) inputs: GameInput[],
    @Arg('language', () => String, {
      nullable: true,
      description: 'As in `PrintInput`: that of default phrases.',
    })
    language?: string | null,
  ): GameDescription[] {
    spend(context, inputs.length * POINTS.cardRead);
    const word = serverWording(chooseLocale([language ?? '', context.locale]), context.catalogue);
    return inputs.map((input) => describeGame(input, word));
  }
}
