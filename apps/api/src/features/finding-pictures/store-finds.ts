import { Refusal } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import { runTask, whileAwaited } from '../../platform/context/request-task';
import { storeUploadedPicture } from '../uploads/pictures';
import { requireUploadRoom } from '../uploads/upload-quota';
import { Arasaac } from './arasaac';
import { DRAWING_KEY } from './drawings';
import type { StoredFind, StoredFinds } from './found-types';
import { say } from './messages';
import { PICTOGRAM_KEY } from './pictograms';
import { findingTasks } from './tasks';

export const MOST_FINDS = 8;

async function bytesOf(
  context: Context,
  arasaac: Arasaac | null,
  key: string,
): Promise<Uint8Array> {
  const pictogram = PICTOGRAM_KEY.exec(key)?.[1];
  if (pictogram) {
    if (!arasaac) throw new Refusal('BAD_USER_INPUT', say.arasaacOff());
    const bytes = await arasaac.picture(Number(pictogram), 2500);
    if (!bytes) throw new Refusal('NOT_FOUND', say.arasaacFailed());
    return bytes;
  }
  const emoji = DRAWING_KEY.exec(key)?.[1];
  const bytes = emoji && (await runTask(context, findingTasks.paintDrawing, emoji));
  if (!bytes) throw new Refusal('NOT_FOUND', say.noSuchPicture());
  return bytes;
}

/** Each as an upload would be. One that fails spoils no other. */
export async function storeFinds(context: Context, keys: string[]): Promise<StoredFinds> {
  if (keys.length > MOST_FINDS)
    throw new Refusal('LIMIT_EXCEEDED', say.tooManyPictures({ most: MOST_FINDS }));
  await requireUploadRoom(context.db, context.viewer.id, 0);
  const arasaac = Arasaac.for(context);
  async function store(key: string): Promise<StoredFind> {
    try {
      return {
        key,
        picture: await storeUploadedPicture(context, await bytesOf(context, arasaac, key)),
      };
    } catch (error) {
      whileAwaited(context.request).throwIfAborted();
      if (error instanceof Refusal) return { key, problem: error.reason };
      throw error;
    }
  }
  const finds = await Promise.all([...new Set(keys)].map(store));
  return { finds, arasaac: arasaac?.outcome ?? 'NOT_ASKED' };
}
