import {
  ListError,
  readList,
  type Choices,
  type ImportedCard,
  type Reading,
  type Source,
} from '@deckwright/formats';
import { Failure } from '../failure';

interface ImportRequest {
  source: Source;
  choices: Choices;
  /** Unpacks the pictures of only this many cards. */
  cardsWithPictures: number;
}

export interface ReadImport extends Omit<Reading, 'problem' | 'loadPicture'> {
  problem: Pick<ListError, 'code' | 'message'> | null;
  /** The pictures that came inside the file, by name. Null where cards name stored pictures. */
  pictures: Map<string, Uint8Array> | null;
}

/** Runs on a worker thread. */
export async function readImport(request: ImportRequest): Promise<ReadImport> {
  try {
    const { problem, loadPicture, ...reading } = await readList(request.source, request.choices);
    const cards = reading.decks.flatMap((deck) => deck.cards).slice(0, request.cardsWithPictures);
    return {
      ...reading,
      problem: problem && { code: problem.code, message: problem.message },
      pictures: loadPicture ? await unpackPictures(cards, loadPicture) : null,
    };
  } catch (error) {
    throw error instanceof ListError ? new Failure(error.code, error.message) : error;
  }
}

async function unpackPictures(
  cards: ImportedCard[],
  load: (name: string) => Promise<Uint8Array>,
): Promise<Map<string, Uint8Array>> {
  const pictures = new Map<string, Uint8Array>();
  for (const name of new Set(cards.flatMap(({ front, back }) => [front.picture, back.picture]))) {
    if (name !== null) pictures.set(name, await load(name));
  }
  return pictures;
}
