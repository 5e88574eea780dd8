import { Refusal } from '@deckwright/deck';
import type { Prisma } from '../../../generated/prisma/client';
import type { Context } from '../../../platform/context/context';
import { runTask } from '../../../platform/context/request-task';
import { say } from '../messages';
import { printingTasks } from '../tasks/tasks';
import { WITHOUT_DEAL } from './find-jobs';
import { printoutOf } from './job-files';
import { requireJobRoom } from './job-quota';
import type { GenerationJob } from './job-types';

type JobContent = Prisma.GenerationJobUncheckedCreateInput & { locale: string };

/** A zip ends at 4,096 MB. */
const MOST_ZIP_MEGABYTES = 4000;
const BYTES_OF_PICTURE_IN_PDF = 90_000;

/** Only pictures make a print large. */
async function requireRoomForFiles(
  context: Context,
  content: JobContent,
  pictureCount: number,
): Promise<void> {
  const bytes =
    content.format === 'PNG' && pictureCount > 0
      ? await runTask(context, printingTasks.estimateRendering, printoutOf(content))
      : pictureCount * BYTES_OF_PICTURE_IN_PDF;
  if (bytes > MOST_ZIP_MEGABYTES * 2 ** 20) {
    throw new Refusal('LIMIT_EXCEEDED', say.zipTooLarge({ most: MOST_ZIP_MEGABYTES }));
  }
  await context.files.requireRoom(bytes);
}

export async function startJob(
  context: Context,
  content: JobContent,
  { deckIds, pictureIds }: { deckIds: string[]; pictureIds: string[] },
): Promise<GenerationJob> {
  const { db, signals, viewer } = context;
  await requireRoomForFiles(context, content, pictureIds.length);
  const several = content.decksAs ? deckIds : [];
  const job = await db.$transaction(async (tx) => {
    await requireJobRoom(tx, viewer.id);
    return tx.generationJob.create({
      data: {
        ...content,
        creatorId: viewer.id,
        decks: { createMany: { data: several.map((deckId, position) => ({ deckId, position })) } },
        pictures: { createMany: { data: pictureIds.map((pictureId) => ({ pictureId })) } },
      },
      omit: WITHOUT_DEAL,
    });
  });
  signals.send('jobs');
  return job;
}
