import {
  ListError,
  readList,
  type Choices,
  type ImportedCard,
  type Reading,
  type Source,
} from '@deckwright/formats';
import { normalisePicture, thumbnail } from '@deckwright/render';
import { Failure, isFailure } from '../failure';

export const CARDS_IN_PREVIEW = 24;
const THUMBNAIL_PIXELS = 160;

interface ImportRequest {
  source: Source;
  choices: Choices;
  isPreview: boolean;
}

interface PictureFile {
  bytes: Uint8Array;
  /** Known only of a thumbnail. */
  mediaType?: string;
}

export interface ReadImport extends Omit<Reading, 'problem' | 'loadPicture'> {
  problem: Pick<ListError, 'code' | 'message'> | null;
  /**
   * The pictures that came inside the file, by name; for a preview, thumbnails of the first few.
   * Null where cards name stored pictures.
   */
  pictures: Map<string, PictureFile> | null;
}

/** Runs on a worker thread. */
export async function readImport(request: ImportRequest): Promise<ReadImport> {
  try {
    const { problem, loadPicture, ...reading } = await readList(request.source, request.choices);
    const read = {
      ...reading,
      problem: problem && { code: problem.code, message: problem.message },
    };
    if (!loadPicture) return { ...read, pictures: null };

    const cards = reading.decks.flatMap((deck) => deck.cards);
    const pictures = new Map<string, PictureFile>();
    for (const name of pictureNames(request.isPreview ? cards.slice(0, CARDS_IN_PREVIEW) : cards)) {
      const bytes = await loadPicture(name);
      const wanted = request.isPreview ? await shrink(bytes) : { bytes };
      if (wanted) pictures.set(name, wanted);
    }
    return { ...read, pictures };
  } catch (error) {
    throw error instanceof ListError ? new Failure(error.code, error.message) : error;
  }
}

function pictureNames(cards: ImportedCard[]): Set<string> {
  const names = cards.flatMap(({ front, back }) => [front.picture, back.picture]);
  return new Set(names.filter((name) => name !== null));
}

/** Null for a picture that the import would leave out. */
async function shrink(bytes: Uint8Array): Promise<PictureFile | null> {
  try {
    return await thumbnail((await normalisePicture(bytes)).bytes, THUMBNAIL_PIXELS);
  } catch (error) {
    if (isFailure(error)) return null;
    throw error;
  }
}
