import { Refusal } from '@deckwright/deck';
import type { Context } from '../../../platform/context/context';
import { mayCancelJob } from '../../access/job-policy';
import { say } from '../messages';
import { requireJob } from './find-jobs';
import { deckIdsOf } from './job-decks';
import type { GenerationJob } from './job-types';

/** A worker learns of it when it next renews its lease. A job that has ended stays as it is. */
export async function cancelJob(context: Context, id: string): Promise<GenerationJob> {
  const job = await requireJob(context, id);
  const decks = await context.db.deck.findMany({
    where: { id: { in: await deckIdsOf(context, job) } },
  });
  if (!mayCancelJob(context.viewer, job, decks)) {
    throw new Refusal('FORBIDDEN', say.notYoursToCancel());
  }
  await context.db.generationJob.updateMany({
    where: { id, status: { in: ['QUEUED', 'RUNNING'] } },
    data: { status: 'CANCELLED', finishedAt: new Date() },
  });
  return requireJob(context, id);
}
