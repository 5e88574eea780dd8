import { type Message, parseInput } from '@deckwright/deck';
import { printOptionsSchema } from '@deckwright/layout';
import { Arg, Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/context/context';
import { defineEnum } from '../../../platform/graphql/enum';
import { MessageField } from '../../../platform/graphql/message-field';
import { Deck } from '../../decks/deck-type';
import { type PrintInput, PrintInputType } from '../inputs/print-input';
import { printingTasks } from '../tasks/tasks';
import { snapshotDeck, snapshotDecks } from './deck-snapshot';
import { runPreviewTask } from './preview-task';
import { GameFit } from './suggestion-types';

const CardProblemCode = defineEnum('CardProblemCode', 'The kind of a problem.', [
  'CLASH',
  'UNPRINTABLE_CHARACTER',
  'UNREADABLE_FORMULA',
  'TEXT_TRUNCATED',
  'TEXT_SMALL',
  'PICTURE_LOW_RESOLUTION',
]);

@ObjectType({ description: 'Something about cards that would get in the way of printing.' })
class CardProblem {
  @Field(() => CardProblemCode, { description: 'What kind it is.' })
  code!: string;

  @MessageField({ description: 'In words for a teacher.' })
  message!: Message;

  @Field(() => [ID], { description: 'The cards that have it.' })
  cardIds!: string[];
}

@Resolver(() => Deck)
export class DeckFitnessResolver {
  @FieldResolver(() => [GameFit], {
    description: 'Which games it makes, or those of its cards make, for a class of that size.',
  })
  async games(
    @Root() deck: Deck,
    @Ctx() context: Context,
    @Arg('pupils', () => Int, { nullable: true }) pupils?: number | null,
    @Arg('cardIds', () => [ID], { nullable: true }) cardIds?: string[] | null,
  ): Promise<GameFit[]> {
    return runPreviewTask(context, printingTasks.assessDecks, {
      decks: await snapshotDecks(context, [deck]),
      pupils,
      cardIds,
    });
  }

  @FieldResolver(() => [CardProblem], {
    description: 'Every clash that any game may refuse, and what would not fit on flashcards.',
  })
  async problems(
    @Root() deck: Deck,
    @Ctx() context: Context,
    @Arg('print', () => PrintInputType, { nullable: true }) print?: PrintInput | null,
  ): Promise<CardProblem[]> {
    return runPreviewTask(context, printingTasks.findProblems, {
      deck: await snapshotDeck(context, deck),
      print: parseInput(printOptionsSchema, print),
      locale: context.locale,
    });
  }
}
