import { Refusal } from '@deckwright/deck';
import type { PictureLoader } from '@deckwright/formats';
import { normalisePicture, thumbnail } from '@deckwright/render';
import { pictureIdOf } from '../uploads/picture-id';

const THUMBNAIL_PIXELS = 160;
const MOST_REMEMBERED = 20_000;

export interface PreviewedPicture {
  /** Null for a picture that the import would leave out. */
  id: string | null;
  thumbnail?: { bytes: Uint8Array; mediaType: string };
}

/** The ID that each file gets once it is stored. Every change of an option asks for them again. */
const storedIds = new Map<string, string | null>();

async function normalise(bytes: Uint8Array): Promise<Uint8Array | null> {
  try {
    return (await normalisePicture(bytes)).bytes;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

async function previewPicture(
  bytes: Uint8Array,
  isShown: boolean,
  idsInDeck: Set<string>,
): Promise<PreviewedPicture> {
  const own = pictureIdOf(bytes);
  // Only a picture that may be one of the deck's is worth decoding unseen.
  if (idsInDeck.has(own) || (!isShown && idsInDeck.size === 0)) return { id: own };
  const remembered = storedIds.get(own);
  if (!isShown && remembered !== undefined) return { id: remembered };

  const stored = await normalise(bytes);
  const id = stored && pictureIdOf(stored);
  if (storedIds.size >= MOST_REMEMBERED) storedIds.clear();
  storedIds.set(own, id);
  return {
    id: id && (idsInDeck.size === 0 ? own : id),
    thumbnail: stored && isShown ? await thumbnail(stored, THUMBNAIL_PIXELS) : undefined,
  };
}

/** Gives a file's pictures the IDs by which rows pair with a deck's cards, without storing any. */
export async function previewPictures(
  names: { all: Set<string>; shown: Set<string> },
  loadPicture: PictureLoader,
  idsInDeck: string[] | null,
): Promise<Map<string, PreviewedPicture>> {
  const inDeck = new Set(idsInDeck);
  const pictures = new Map<string, PreviewedPicture>();
  for (const name of idsInDeck ? names.all : names.shown) {
    pictures.set(
      name,
      await previewPicture(await loadPicture(name), names.shown.has(name), inDeck),
    );
  }
  return pictures;
}
