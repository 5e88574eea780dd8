import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

type Each<Item> = AsyncIterable<Item> | Iterable<Item>;
export type Pieces = Each<Uint8Array>;
/** The bytes for every name that a card uses. */
export type NamedPictures = Each<[string, Uint8Array]>;

export interface ZipEntry {
  name: string;
  pieces: Pieces;
  /** As a picture is, which packing would not make smaller. */
  isPacked?: boolean;
}

/** A zip, piece by piece, so that only one entry is in memory at a time. */
export async function* writeZip(entries: Each<ZipEntry>): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    written.push(piece);
  });
  for await (const { name, pieces, isPacked } of entries) {
    const entry = isPacked ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(entry);
    for await (const piece of pieces) {
      entry.push(piece);
      yield* written.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* written;
}
