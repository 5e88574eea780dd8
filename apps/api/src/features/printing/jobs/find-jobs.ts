import { tidySeed } from '@deckwright/games';
import { z } from 'zod';
import type { Prisma } from '../../../generated/prisma/client';
import type { Context } from '../../../platform/context/context';
import {
  type Connection,
  type PageArgs,
  pageSize,
  readCursor,
  toConnection,
} from '../../../platform/graphql/connection';
import { visibleJobs } from '../../access/job-policy';
import { notFound } from '../../access/not-found';
import { requireDecks } from '../preview/require-decks';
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

/** Prisma compares without case by ILIKE, to which these three characters mean something. */
function seedLike(typed: string): Prisma.StringFilter {
  return { equals: tidySeed(typed).replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' };
}

function usingAny(deckIds: string[]): Prisma.GenerationJobWhereInput {
  const deckId = { in: deckIds };
  return { OR: [{ deckId }, { decks: { some: { deckId } } }] };
}

export async function listJobs(
  context: Context,
  { deckIds, seed }: { deckIds: string[] | null; seed?: string | null },
  args: PageArgs,
): Promise<Connection<GenerationJob>> {
  const { db, viewer } = context;
  if (deckIds !== null) await requireDecks(context, deckIds);
  const where: Prisma.GenerationJobWhereInput = {
    AND: [visibleJobs(viewer), deckIds ? usingAny(deckIds) : {}],
    // A code is read off a sheet, which a colleague may have printed.
    ...(seed == null ? deckIds === null && { creatorId: viewer.id } : { seed: seedLike(seed) }),
  };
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
