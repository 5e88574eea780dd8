import { Failure } from '../failure';
import type { Context } from '../graphql/context';

export async function storeListUpload(
  { db, viewer }: Context,
  name: string,
  bytes: Buffer<ArrayBuffer>,
): Promise<{ id: string }> {
  return db.listUpload.create({
    data: { userId: viewer.id, name, bytes, size: bytes.length },
    select: { id: true },
  });
}

/** Only its uploader can read it. */
export async function readListUpload(
  { db, viewer }: Context,
  id: string,
): Promise<{ name: string; bytes: Uint8Array }> {
  const upload = await db.listUpload.findUnique({ where: { id, userId: viewer.id } });
  if (!upload)
    throw new Failure('NOT_FOUND', 'There is no such uploaded list. Upload the file again.');
  return upload;
}
