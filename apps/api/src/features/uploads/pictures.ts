import { isPicture, type NormalisedPicture } from '@deckwright/render';
import type { Context } from '../../platform/context/context';
import { runTask } from '../../platform/context/request-task';
import type { Transaction } from '../../platform/database/database';
import { pictureIdOf } from './picture-id';
import type { PictureUpload } from './picture-tasks';
import { type Picture, PICTURE_SIZE, toPicture } from './picture-type';
import { pictureTasks } from './tasks';

const PICTURE_NAME = /\.(jpe?g|png|webp|gif|avif|hei[cf]|svg|bmp|tiff?)$/i;
/** Any thread can spare this. */
const USUAL_MEMORY = 64 * 2 ** 20;

/** Whether a file is, or is named as, a picture. Its first bytes are enough. */
export function claimsToBePicture(name: string, start: Uint8Array): boolean {
  return isPicture(start) || PICTURE_NAME.test(name);
}

/** One that takes much memory to decode waits until the threads have that much free. */
async function normalise(
  context: Context,
  upload: PictureUpload,
  memory?: number,
): Promise<NormalisedPicture> {
  const read = await runTask(
    context,
    pictureTasks.readPicture,
    { upload, memoryAllowed: memory ?? USUAL_MEMORY },
    { pace: 'slow', megabytes: (memory ?? 0) / 2 ** 20 },
  );
  return 'memoryNeeded' in read ? normalise(context, upload, read.memoryNeeded) : read;
}

function markUploaded(db: Transaction, pictureId: string, userId: string): Promise<unknown> {
  return db.pictureUpload.upsert({
    where: { pictureId_userId: { pictureId, userId } },
    create: { pictureId, userId },
    update: { createdAt: new Date() },
  });
}

/** Stores a picture once, and lets the viewer put it on a card. Anything else is refused. */
export async function storeUploadedPicture(
  context: Context,
  upload: PictureUpload,
): Promise<Picture> {
  const { db, files, viewer } = context;
  // One that comes back from an export is already as it should be, and would lose by a second encoding.
  const known =
    'id' in upload
      ? null
      : await db.picture.findUnique({ where: { id: pictureIdOf(upload) }, select: PICTURE_SIZE });
  if (known) {
    await markUploaded(db, known.id, viewer.id);
    return toPicture(known);
  }

  const { bytes, ...fresh } = await normalise(context, upload);
  await files.requireRoom(bytes.length);
  const data = {
    ...fresh,
    id: pictureIdOf(bytes),
    bytes: new Uint8Array(bytes),
    size: bytes.length,
  };
  await db.$transaction(async (tx) => {
    await tx.picture.createMany({ data, skipDuplicates: true });
    await markUploaded(tx, data.id, viewer.id);
  });
  return toPicture(data);
}

/** For a file out of an archive. Null if it is no picture. */
export async function storePicture(
  context: Context,
  { name, bytes }: { name: string; bytes: Uint8Array },
): Promise<Picture | null> {
  return claimsToBePicture(name, bytes) ? storeUploadedPicture(context, bytes) : null;
}
