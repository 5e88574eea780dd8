import { isPicture, type NormalisedPicture, normalisePicture, thumbnail } from '@deckwright/render';
import type { TaskHost } from '../threads/messages';

const THUMBNAIL_PIXELS = 320;
const PICTURE_NAME = /\.(jpe?g|png|webp|gif|avif|hei[cf]|svg|bmp|tiff?)$/i;

/** Null for a file that neither is nor is named as a picture. A broken picture is refused. */
export async function readPicture({
  name,
  bytes,
}: {
  name: string;
  bytes: Uint8Array;
}): Promise<NormalisedPicture | null> {
  return isPicture(bytes) || PICTURE_NAME.test(name) ? normalisePicture(bytes) : null;
}

export async function makeThumbnail(
  id: string,
  host: TaskHost,
): Promise<{ bytes: Uint8Array; mediaType: string }> {
  return thumbnail(await host.loadPicture(id), THUMBNAIL_PIXELS);
}
