import { titleOfDecks } from '@deckwright/games';
import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { Context } from '../../../platform/context/context';
import { Allow } from '../../../platform/graphql/allow';
import { Deck } from '../../decks/deck-type';
import { printingTasks } from '../tasks/tasks';
import { snapshotDecks } from './deck-snapshot';
import { runPreviewTask } from './preview-task';
import { requireDecks, versionOf } from './require-decks';
import { GameFit, PrintSuggestions } from './suggestion-types';

@ObjectType({ description: 'The deck or decks that a print is to be made from.' })
class PrintSource {
  @Field(() => [Deck], { description: 'Each once, in the order given.' })
  decks!: Deck[];

  @Field(() => String, { description: 'What a print of them all is called.' })
  title!: string;

  @Field(() => Int, { description: 'As `Preview.deckVersion`.' })
  version!: number;
}

@ArgsType()
class UseArgs {
  @Field(() => Int, { nullable: true, description: 'The size of the class.' })
  pupils?: number | null;

  @Field(() => [ID], { nullable: true, description: 'As in `GenerationInput`.' })
  cardIds?: string[] | null;

  @Field(() => Boolean, { nullable: true, description: 'As in `GenerationInput`.' })
  eachDeck?: boolean | null;
}

@Resolver(() => PrintSource)
export class PrintSourceResolver {
  @Allow('signedIn')
  @Query(() => PrintSource, { description: 'NOT_FOUND unless the viewer may see every deck.' })
  async printSource(
    @Ctx() context: Context,
    @Arg('deckIds', () => [ID]) deckIds: string[],
  ): Promise<PrintSource> {
    const decks = await requireDecks(context, deckIds);
    return { decks, title: titleOfDecks(decks), version: versionOf(decks) };
  }

  @FieldResolver(() => [GameFit], { description: 'Which games they make.' })
  async games(
    @Root() { decks }: PrintSource,
    @Ctx() context: Context,
    @Args(() => UseArgs) use: UseArgs,
  ): Promise<GameFit[]> {
    const question = { ...use, decks: await snapshotDecks(context, decks) };
    return runPreviewTask(context, printingTasks.assessDecks, question);
  }

  @FieldResolver(() => PrintSuggestions, { description: 'The options that suit them.' })
  async suggestions(
    @Root() { decks }: PrintSource,
    @Ctx() context: Context,
    @Args(() => UseArgs) use: UseArgs,
  ): Promise<PrintSuggestions> {
    const question = { ...use, decks: await snapshotDecks(context, decks) };
    return runPreviewTask(context, printingTasks.suggestOptions, question);
  }
}
