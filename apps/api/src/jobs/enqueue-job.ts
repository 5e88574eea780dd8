import type { Transaction } from '../database/database';
import type { GenerationJob } from '../generated/prisma/client';
import { type Queue, type QueueName, within } from '../queue';

type JobSize = Pick<GenerationJob, 'id' | 'pageCount' | 'format'>;

const MOST_PAGES_OF_SMALL_JOB = 60;
const LEASE_MS = 20_000;

export function queueFor({ pageCount, format }: JobSize): QueueName {
  return format === 'PDF' && pageCount <= MOST_PAGES_OF_SMALL_JOB ? 'smallJobs' : 'largeJobs';
}

export function newLease(): { leaseEndsAt: Date } {
  return { leaseEndsAt: new Date(Date.now() + LEASE_MS) };
}

/** The job's row says what happens to it. A message only wakes a worker, so a second one is harmless. */
export async function enqueueJob(
  tx: Transaction,
  queue: Queue,
  job: JobSize,
  priority: number,
): Promise<void> {
  await queue.send(queueFor(job), { id: job.id }, { ...within(tx), priority, retryLimit: 0 });
}
