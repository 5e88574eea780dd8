import { limits } from '../limits';
import type { Services } from '../services';
import { enqueueJob, newLease } from './enqueue-job';

const MOST_ATTEMPTS = 3;
const LAST = -limits.unfinishedJobsOfAccount;

/** Queues again whatever has outlived its lease: its worker died, or its message was lost. */
export async function recoverJobs({ db, queue, signals }: Services): Promise<void> {
  const lapsed = { leaseEndsAt: { lt: new Date() } };
  const unfinished = { status: { in: ['QUEUED' as const, 'RUNNING' as const] }, ...lapsed };
  if ((await db.generationJob.count({ where: unfinished })) === 0) return;

  await db.$transaction(async (tx) => {
    await tx.generationJob.updateMany({
      where: { ...unfinished, attempt: { gte: MOST_ATTEMPTS } },
      data: {
        status: 'FAILED',
        finishedAt: new Date(),
        error: `Drawing the pages broke off ${MOST_ATTEMPTS} times. Try fewer cards at once, or ask whoever runs Deckwright to look in its log.`,
      },
    });
    const jobs = await tx.generationJob.updateManyAndReturn({
      where: unfinished,
      data: { status: 'QUEUED', progress: 0, ...newLease() },
      select: { id: true, pageCount: true, format: true, attempt: true },
    });
    // One that only waited still has its message, and must not jump the queue.
    for (const job of jobs) await enqueueJob(tx, queue, job, job.attempt > 0 ? 0 : LAST);
  });
  signals.send('jobs');
}
