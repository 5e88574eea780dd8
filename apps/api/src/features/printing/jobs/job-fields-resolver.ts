import type { Message } from '@deckwright/deck';
import { dealsOf, dealtCards, describeGame, gameLimits } from '@deckwright/games';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../../platform/context/context';
import {
  type Connection,
  PageArgs,
  pageSize,
  readCursor,
  toConnection,
} from '../../../platform/graphql/connection';
import { fromJson } from '../../../platform/threads/json';
import { loadUser, User } from '../../users/user-type';
import { type PrintInput, PrintInputType } from '../inputs/print-input';
import { Preview } from '../preview/preview-types';
import { GameDescription } from '../rules/game-description-type';
import type { Dealt } from '../tasks/printout';
import { planAgain } from './create-job';
import { jobFileUrl } from './download-routes';
import { deckIdsOf, hasDeck } from './job-decks';
import { gameNameOf, optionsOf } from './job-name';
import { type DealtCard, DealtCardConnection, GenerationJob } from './job-types';
import { loadDeal } from './load-deal';

@Resolver(() => GenerationJob)
export class JobFieldsResolver {
  @FieldResolver(() => String, {
    description: "The titles of its decks when it was dealt, or else the game's name.",
  })
  title(@Root() job: GenerationJob, @Ctx() context: Context): string {
    return hasDeck(job) ? job.title : context.word(gameNameOf(job));
  }

  @FieldResolver(() => [ID], { description: 'All its decks, in order.' })
  deckIds(@Root() job: GenerationJob, @Ctx() context: Context): Promise<string[]> {
    return deckIdsOf(context, job);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether it is a pack, with a game from each deck.',
  })
  eachDeck(@Root() job: GenerationJob): boolean {
    return job.decksAs === 'EACH';
  }

  @FieldResolver(() => String, { description: 'As it is called within a sentence.' })
  gameName(@Root() job: GenerationJob, @Ctx() context: Context): string {
    return context.word(gameNameOf(job));
  }

  @FieldResolver(() => [String], { description: 'What was verified, in sentences.' })
  checks(@Root() job: GenerationJob, @Ctx() context: Context): string[] {
    return (job.checks as Message[]).map(context.word);
  }

  @FieldResolver(() => User, { nullable: true, description: 'Who asked for it.' })
  creator(@Root() job: GenerationJob, @Ctx() context: Context): Promise<User | null> {
    return loadUser(context, job.creatorId);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Once it has succeeded. Add `?inline` to show a PDF instead of saving it.',
  })
  downloadUrl(@Root() job: GenerationJob): string | null {
    return jobFileUrl(job, 'CARDS');
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The answer key or call sheet, where the game has one.',
  })
  keyUrl(@Root() job: GenerationJob): string | null {
    return jobFileUrl(job, 'KEY');
  }

  @FieldResolver(() => GraphQLJSONObject, {
    description: "The game's options, with the defaults and whatever the game settled.",
  })
  options(@Root() job: GenerationJob): object {
    return optionsOf(job);
  }

  @FieldResolver(() => GameDescription, { description: 'As `Preview.settled`.' })
  settled(@Root() job: GenerationJob, @Ctx() context: Context): GameDescription {
    return describeGame({ [job.game]: optionsOf(job) }, context.word);
  }

  @FieldResolver(() => Preview, {
    description: 'What `generationJobRepeat` would print with these changes.',
  })
  preview(
    @Root() job: GenerationJob,
    @Ctx() context: Context,
    @Arg('print', () => PrintInputType, { nullable: true }) changes?: PrintInput | null,
  ): Promise<Preview> {
    return planAgain(context, job, changes);
  }

  @FieldResolver(() => DealtCardConnection, {
    description:
      'One set, in print order; in a pack, one of each deck. Without `first`, all of it.',
  })
  async dealtCards(
    @Root() job: GenerationJob,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Connection<DealtCard>> {
    const size = pageSize(args, gameLimits.printedCards);
    const start = readCursor(args, z.int().nonnegative()) ?? 0;
    const deals = dealsOf(fromJson<Dealt>(await loadDeal(context, job)));
    const cards = deals.flatMap((deal) => dealtCards(deal));
    const page = cards.slice(start, start + size + 1).map((faces) => ({
      faces: faces.map((face) => face && { ...face, pictureId: face.picture?.id ?? null }),
    }));
    return toConnection(
      page,
      size,
      (_card, index) => start + index + 1,
      () => cards.length,
    );
  }
}
