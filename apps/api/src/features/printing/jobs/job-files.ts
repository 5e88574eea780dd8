import { chooseLocale } from '@deckwright/deck';
import { printOptionsSchema } from '@deckwright/layout';
import type { GenerationJob } from '../../../generated/prisma/client';
import type { JobFileKind } from '../../../generated/prisma/enums';
import type { Services } from '../../../platform/context/services';
import type { Transaction } from '../../../platform/database/database';
import type { StoredFile } from '../../../platform/files/stored-files';
import type { RunOptions } from '../../../platform/threads/threads';
import type { Printout } from '../tasks/printout';
import type { Rendering } from '../tasks/render-task';
import { printingTasks } from '../tasks/tasks';
import { sizeOf } from './job-queue';

export function printoutOf(
  job: Pick<GenerationJob, 'deal' | 'format' | 'locale'> & {
    print: unknown;
    linkAddress?: string | null;
  },
): Printout {
  const { deal, format, linkAddress = null } = job;
  // Parsing gives an old job the defaults of options that came after it.
  return {
    deal,
    format,
    linkAddress,
    print: printOptionsSchema.parse(job.print),
    locale: chooseLocale([job.locale]),
  };
}

/** Renders a job into new files. They are removed again unless `keep` calls `keepJobFiles`. */
export async function renderJob(
  { db, files, threads }: Services,
  id: string,
  options: Pick<RunOptions, 'signal' | 'onProgress'>,
  keep: (rendering: Rendering) => Promise<void>,
): Promise<void> {
  const job = await db.generationJob.findUniqueOrThrow({ where: { id } });
  const pace = sizeOf(job) === 'small' ? 'slow' : 'background';
  await files.withNewFile((CARDS) =>
    files.withNewFile(async (KEY) => {
      const request = { printout: printoutOf(job), into: { CARDS, KEY } };
      await keep(
        await threads.run(printingTasks.render, request, {
          ...options,
          pace,
          accountId: job.creatorId ?? id,
        }),
      );
    }),
  );
}

export async function keepJobFiles(
  tx: Transaction,
  jobId: string,
  { files }: Rendering,
): Promise<void> {
  await tx.jobFile.createMany({
    data: files.map(({ kind, id, size }) => ({ jobId, kind, fileId: id, size })),
    skipDuplicates: true,
  });
}

export async function findJobFile(
  db: Transaction,
  jobId: string,
  kind: JobFileKind,
): Promise<StoredFile | null> {
  const file = await db.jobFile.findUnique({ where: { jobId_kind: { jobId, kind } } });
  return file && { id: file.fileId, size: Number(file.size) };
}
