import { Refusal } from '@deckwright/deck';
import {
  readList,
  type Choices,
  type ImportedCard,
  type PictureLoader,
  type Reading,
  type Source,
} from '@deckwright/formats';
import {
  type Chunks,
  readFile,
  type StoredFile,
  writeFile,
} from '../../platform/files/stored-files';
import { limits } from '../../platform/limits';
import type { TaskHost } from '../../platform/threads/protocol';
import { textBytesOf } from '../cards/card-state';
import { say } from './messages';
import { type PreviewedPicture, previewPictures } from './preview-pictures';
import { rememberingLastChunk } from './remember-chunk';

interface ImportRequest {
  source: Exclude<Source, { file: unknown } | { bytes: unknown }> | { upload: StoredFile };
  choices: Choices;
  /** A new file for the pictures in an upload. Without one, only thumbnails are made. */
  unpackInto: string | null;
  /** For a preview: the pictures of the deck that is added to. */
  idsInDeck: string[] | null;
}

/** Pictures one after another in a stored file. */
export interface UnpackedPictures {
  file: StoredFile;
  parts: { name: string; start: number; end: number }[];
}

/** Neither `previewed` nor `pictures` is set where cards name stored pictures. */
export interface ReadSource extends Omit<Reading, 'problem' | 'loadPicture'> {
  problem: Pick<Refusal, 'code' | 'reason'> | null;
  /** For a preview: the pictures that were looked at, by name. */
  previewed?: Map<string, PreviewedPicture>;
  pictures?: UnpackedPictures;
}

function openSource(source: ImportRequest['source'], chunks: Chunks): Source {
  if (!('upload' in source)) return source;
  const { upload } = source;
  const remembering = rememberingLastChunk(chunks);
  return {
    file: { size: upload.size, read: (start, end) => readFile(remembering, upload, start, end) },
  };
}

/** Runs on a worker thread. */
export async function readImport(
  { source, choices, unpackInto, idsInDeck }: ImportRequest,
  { chunks }: TaskHost,
): Promise<ReadSource> {
  const { problem, loadPicture, ...reading } = await readList(openSource(source, chunks), choices);
  const read = {
    ...reading,
    problem: problem && { code: problem.code, reason: problem.reason },
  };
  const cards = reading.decks.flatMap((deck) => deck.cards);
  requireModestList(cards);
  if (!loadPicture) return read;
  const all = pictureNames(cards);
  if (unpackInto === null) {
    const shown = pictureNames(cards.slice(0, limits.cardsInImportPreview));
    return { ...read, previewed: await previewPictures({ all, shown }, loadPicture, idsInDeck) };
  }
  return problem ? read : { ...read, pictures: await unpack(all, loadPicture, chunks, unpackInto) };
}

/** A small zip can hold more than the main thread should be handed. */
function requireModestList(cards: ImportedCard[]): void {
  const textBytes = cards.reduce((sum, card) => sum + textBytesOf(card), 0);
  if (cards.length <= limits.cardsInArchive && textBytes <= limits.textBytesInDeck) return;
  throw new Refusal('LIMIT_EXCEEDED', say.tooMuchAtOnce());
}

async function unpack(
  names: Set<string>,
  loadPicture: PictureLoader,
  chunks: Chunks,
  fileId: string,
): Promise<UnpackedPictures> {
  const parts: UnpackedPictures['parts'] = [];
  async function* pictures(): AsyncGenerator<Uint8Array> {
    for (const name of names) {
      const bytes = await loadPicture(name);
      const start = parts.at(-1)?.end ?? 0;
      parts.push({ name, start, end: start + bytes.length });
      yield bytes;
    }
  }
  return { file: await writeFile(chunks, fileId, pictures()), parts };
}

function pictureNames(cards: ImportedCard[]): Set<string> {
  const names = cards.flatMap(({ front, back }) => [front.picture, back.picture]);
  return new Set(names.filter((name) => name !== null));
}
