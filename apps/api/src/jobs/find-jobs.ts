import { z } from 'zod';
import { requireDeck } from '../access/deck-policy';
import { visibleJobs } from '../access/job-policy';
import { notFound } from '../failure';
import {
  type Connection,
  type PageArgs,
  pageSize,
  readCursor,
  toConnection,
} from '../graphql/connection';
import type { Context } from '../graphql/context';
import type { GenerationJob } from './job-types';

/** The deal can run to megabytes, and most reads do not need it. */
export const WITHOUT_DEAL = { deal: true } as const;

export async function requireJob({ db, viewer }: Context, id: string): Promise<GenerationJob> {
  const job = await db.generationJob.findFirst({
    where: { id, ...visibleJobs(viewer) },
    omit: WITHOUT_DEAL,
  });
  if (!job) throw notFound('print');
  return job;
}

export async function listJobs(
  context: Context,
  deckId: string | null,
  args: PageArgs,
): Promise<Connection<GenerationJob>> {
  const { db, viewer } = context;
  if (deckId !== null) await requireDeck(context, 'view', deckId);
  const where = deckId === null ? { creatorId: viewer.id, ...visibleJobs(viewer) } : { deckId };
  const size = pageSize(args);
  const after = readCursor(args, z.uuid());
  const jobs = await db.generationJob.findMany({
    where,
    omit: WITHOUT_DEAL,
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: size + 1,
    ...(after && { cursor: { id: after }, skip: 1 }),
  });
  return toConnection(
    jobs,
    size,
    ({ id }) => id,
    () => db.generationJob.count({ where }),
  );
}
