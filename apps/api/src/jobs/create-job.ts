import type { Prisma } from '../generated/prisma/client';
import type { GenerationInput } from '../generation/generation-input';
import { planPrint } from '../generation/plan-print';
import type { Context } from '../graphql/context';
import { requireJobRoom } from '../guards/quotas';
import { enqueueJob, newLease } from './enqueue-job';
import { requireJob, WITHOUT_DEAL } from './find-jobs';
import type { GenerationJob } from './job-types';

/** What a job prints, as against how far it has come. */
const CONTENT = {
  deckId: true,
  title: true,
  game: true,
  seed: true,
  generatorVersion: true,
  format: true,
  print: true,
  deal: true,
  checks: true,
  warnings: true,
  cardCount: true,
  pageCount: true,
  sheetCount: true,
  hasKey: true,
} as const;

type JobContent = Pick<Prisma.GenerationJobUncheckedCreateInput, keyof typeof CONTENT>;

async function startJob(
  { db, queue, signals, viewer }: Context,
  content: JobContent,
  pictureIds: string[],
): Promise<GenerationJob> {
  const job = await db.$transaction(async (tx) => {
    const waiting = await requireJobRoom(tx, viewer.id);
    const job = await tx.generationJob.create({
      data: {
        ...content,
        ...newLease(),
        creatorId: viewer.id,
        pictures: { createMany: { data: pictureIds.map((pictureId) => ({ pictureId })) } },
      },
      omit: WITHOUT_DEAL,
    });
    // Someone's first job goes before another's tenth.
    await enqueueJob(tx, queue, job, -waiting);
    return job;
  });
  signals.send('jobs');
  return job;
}

export async function createJob(context: Context, input: GenerationInput): Promise<GenerationJob> {
  const plan = await planPrint(context, input);
  const { title, game, seed, generatorVersion, checks, cardCount, pageCount, sheetCount } = plan;
  const content = {
    ...{ title, game, seed, generatorVersion, checks, cardCount, pageCount, sheetCount },
    ...plan.printable,
    deckId: input.deckId,
    format: plan.format,
    warnings: plan.dealWarnings as object[],
    hasKey: plan.keyPageCount > 0,
  };
  return startJob(context, content, plan.pictureIds);
}

export async function repeatJob(context: Context, id: string): Promise<GenerationJob> {
  await requireJob(context, id);
  const { pictures, ...content } = await context.db.generationJob.findUniqueOrThrow({
    where: { id },
    select: { ...CONTENT, pictures: true },
  });
  return startJob(
    context,
    content as JobContent,
    pictures.map(({ pictureId }) => pictureId),
  );
}
