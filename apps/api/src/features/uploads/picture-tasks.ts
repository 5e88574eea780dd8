import { buffer } from 'node:stream/consumers';
import {
  memoryToDecode,
  type NormalisedPicture,
  normalisePicture,
  thumbnail,
} from '@deckwright/render';
import { readFile, type StoredFile } from '../../platform/files/stored-files';
import type { TaskHost } from '../../platform/threads/protocol';

export type PictureUpload = Uint8Array | StoredFile;

/** Where decoding would take more than the memory allowed, says how much instead. A broken picture is refused. */
export async function readPicture(
  { upload, memoryAllowed }: { upload: PictureUpload; memoryAllowed: number },
  host: TaskHost,
): Promise<NormalisedPicture | { memoryNeeded: number }> {
  const bytes = 'id' in upload ? await buffer(readFile(host.chunks, upload)) : upload;
  const memoryNeeded = await memoryToDecode(bytes);
  return memoryNeeded > memoryAllowed ? { memoryNeeded } : normalisePicture(bytes);
}

export async function scalePicture(
  { id, pixels }: { id: string; pixels: number },
  host: TaskHost,
): Promise<{ bytes: Uint8Array; mediaType: string }> {
  return thumbnail(await host.loadPicture(id), pixels);
}
