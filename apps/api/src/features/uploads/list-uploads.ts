import { Refusal } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import type { StoredFile } from '../../platform/files/stored-files';
import { say } from './messages';

export async function storeListUpload(
  { db, viewer }: Context,
  name: string,
  { id, size }: StoredFile,
): Promise<{ id: string }> {
  return db.listUpload.create({
    data: { id, userId: viewer.id, name, size },
    select: { id: true },
  });
}

/** Only its uploader can read it. */
export async function findListUpload(
  { db, viewer }: Context,
  id: string,
): Promise<{ name: string; file: StoredFile }> {
  const upload = await db.listUpload.findUnique({ where: { id, userId: viewer.id } });
  if (!upload) throw new Refusal('NOT_FOUND', say.noSuchList());
  return { name: upload.name, file: { id, size: upload.size } };
}

/** Of these IDs, those of the viewer's uploads that turned out to be no pictures. */
export async function findListIds({ db, viewer }: Context, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const lists = await db.listUpload.findMany({
    where: { userId: viewer.id },
    select: { id: true },
  });
  const wanted = new Set(ids);
  return new Set(lists.map(({ id }) => id).filter((id) => wanted.has(id)));
}
