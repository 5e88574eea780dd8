import { isFailure } from '../failure';
import type { Prisma } from '../generated/prisma/client';
import type { Rendering } from '../generation/print-tasks';
import { repeat } from '../repeat';
import type { Services } from '../services';
import { newLease } from './enqueue-job';
import { renderJob } from './render-job';

const RENEWAL = { firstMs: 400, everyMs: 400, failure: 'A lease could not be renewed' };

type Claim = Pick<Prisma.GenerationJobWhereInput, 'attempt' | 'status'> & { id: string };

async function succeed(
  { db }: Services,
  claim: Claim,
  { files, warnings }: Rendering,
): Promise<void> {
  await db.$transaction(async (tx) => {
    const { count } = await tx.generationJob.updateMany({
      where: claim,
      data: {
        status: 'SUCCEEDED',
        progress: 1,
        error: null,
        warnings: warnings as object[],
        finishedAt: new Date(),
      },
    });
    if (count === 0) return;
    await tx.jobFile.createMany({ data: files.map((file) => ({ ...file, jobId: claim.id })) });
  });
}

/** Renders a job if no other worker has it. Every write names the claim, so a job finishes once. */
export async function runJob(services: Services, id: string, stopping: AbortSignal): Promise<void> {
  const { db, log, threads } = services;
  const [job] = await db.generationJob.updateManyAndReturn({
    where: { id, status: 'QUEUED' },
    data: { status: 'RUNNING', attempt: { increment: 1 }, ...newLease() },
  });
  if (!job) return;
  const claim: Claim = { id, status: 'RUNNING', attempt: job.attempt };

  let progress = 0;
  const claimLost = new AbortController();
  // One renewal at a time: several would each hold a connection while a large file is being stored.
  const stopRenewing = repeat(
    async () => {
      const data = { progress, ...newLease() };
      const { count } = await db.generationJob.updateMany({ where: claim, data });
      if (count === 0) claimLost.abort();
    },
    RENEWAL,
    log,
  );

  const signal = AbortSignal.any([stopping, claimLost.signal]);
  try {
    await renderJob(threads, job, { signal, onProgress: (done) => (progress = done) })
      .then((rendering) => succeed(services, claim, rendering))
      .finally(stopRenewing);
  } catch (err) {
    if (!signal.aborted && !isFailure(err))
      log.error({ err, jobId: id }, 'A job could not be rendered');
    // A refusal would only come again. Anything else gives up the lease, and so gets another try;
    // a clean stop of the worker uses none up.
    await db.generationJob.updateMany({
      where: claim,
      data: isFailure(err)
        ? { status: 'FAILED', error: err.message, finishedAt: new Date() }
        : { leaseEndsAt: new Date(0), attempt: job.attempt - Number(stopping.aborted) },
    });
  }
}
