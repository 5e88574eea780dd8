import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/context/context';
import { Allow } from '../../../platform/graphql/allow';
import { type Connection, PageArgs } from '../../../platform/graphql/connection';
import { IdArg, OptionalIdArg } from '../../../platform/graphql/id-arg';
import { GenerationInput } from '../inputs/generation-input';
import { type PrintInput, PrintInputType } from '../inputs/print-input';
import { cancelJob } from './cancel-job';
import { createJob, repeatJob } from './create-job';
import { listJobs, requireJob } from './find-jobs';
import { GenerationJob, GenerationJobConnection } from './job-types';

@Resolver()
export class JobResolver {
  @Allow('signedIn')
  @Query(() => GenerationJob, {
    nullable: true,
    description: 'One job, or null with a NOT_FOUND error.',
  })
  generationJob(@Ctx() context: Context, @IdArg() id: string): Promise<GenerationJob> {
    return requireJob(context, id);
  }

  @Allow('signedIn')
  @Query(() => GenerationJobConnection, {
    description:
      "The jobs that use a deck, or any of `deckIds`; with no deck given, the viewer's own. A `seed`, in any case, finds anyone's that the viewer may see. Newest first.",
  })
  generationJobs(
    @Ctx() context: Context,
    @OptionalIdArg('deckId') deckId: string | null,
    @Args(() => PageArgs) args: PageArgs,
    @Arg('seed', () => String, { nullable: true }) seed?: string | null,
    @Arg('deckIds', () => [ID], { nullable: true }) deckIds?: string[] | null,
  ): Promise<Connection<GenerationJob>> {
    const all = deckId === null ? (deckIds ?? null) : [deckId, ...(deckIds ?? [])];
    return listJobs(context, { deckIds: all, seed }, args);
  }

  @Allow('signedIn')
  @Mutation(() => GenerationJob, {
    description: 'Deals and verifies at once, refusing what cannot work, and queues the rendering.',
  })
  generationJobCreate(
    @Ctx() context: Context,
    @Arg('input', () => GenerationInput) input: GenerationInput,
  ): Promise<GenerationJob> {
    return createJob(context, input);
  }

  @Allow('signedIn')
  @Mutation(() => GenerationJob, {
    description:
      'The same cards again, whatever has happened to the deck since. `print` changes some options, such as the sheets or the offsets.',
  })
  generationJobRepeat(
    @Ctx() context: Context,
    @IdArg() id: string,
    @Arg('print', () => PrintInputType, { nullable: true }) print?: PrintInput | null,
  ): Promise<GenerationJob> {
    return repeatJob(context, id, print);
  }

  @Allow('signedIn')
  @Mutation(() => GenerationJob, { description: 'Stops a job that has not ended yet.' })
  generationJobCancel(@Ctx() context: Context, @IdArg() id: string): Promise<GenerationJob> {
    return cancelJob(context, id);
  }
}
