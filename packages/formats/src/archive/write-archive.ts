import type { ListDeck } from '../deck';
import { writeZip, type NamedPictures, type Pieces, type ZipEntry } from '../zip/write-zip';
import { MANIFEST, PICTURE_FOLDER, VERSION } from './manifest';

/** The manifest, a card a line, so that it is never one string. */
export function* writeManifest(decks: ListDeck[]): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(`{"format":"deckwright","version":${VERSION},"decks":[`);
  for (const [deckIndex, { cards, ...details }] of decks.entries()) {
    const opening = JSON.stringify(details).slice(0, -1);
    yield encoder.encode(`${deckIndex > 0 ? ',' : ''}\n${opening},"cards":[`);
    for (const [index, { front, back }] of cards.entries()) {
      yield encoder.encode(`${index > 0 ? ',' : ''}\n ${JSON.stringify({ front, back })}`);
    }
    yield encoder.encode('\n]}');
  }
  yield encoder.encode('\n]}\n');
}

async function* entriesOf(manifest: Pieces, pictures: NamedPictures): AsyncGenerator<ZipEntry> {
  yield { name: MANIFEST, pieces: manifest };
  for await (const [name, bytes] of pictures)
    yield { name: PICTURE_FOLDER + name, pieces: [bytes], isPacked: true };
}

export function writeArchive(
  manifest: Pieces,
  pictures: NamedPictures,
): AsyncGenerator<Uint8Array> {
  return writeZip(entriesOf(manifest, pictures));
}
