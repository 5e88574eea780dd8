import { unescape } from 'node:querystring';
import type { Wording } from '@deckwright/deck';
import { emptyIfDamaged, unlessDamaged } from '../damaged-file';
import { MAX_UNPACKED_BYTES } from '../limits';
import type { PictureLoader } from '../reading';
import type { Table } from '../table';
import type { Zip } from '../zip/open-zip';
import { legacyMediaNames, mediaNames } from './media-names';
import { notesTable } from './notes-table';
import { readNotes } from './read-notes';
import { unpackZstd } from './unpack-zstd';

/** Newest first: beside a newer database, the oldest is a decoy that says "please update". */
const DATABASES = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

export function findAnkiDatabase(zip: Zip): string | undefined {
  return DATABASES.find((name) => zip.names.has(name));
}

export async function readAnkiPackage(
  zip: Zip,
  database: string,
  word: Wording,
): Promise<{ table: Table; loadPicture: PictureLoader }> {
  const usesZstd = database === DATABASES[0];
  let allowance = MAX_UNPACKED_BYTES;
  async function read(entry: string): Promise<Buffer> {
    const stored = await zip.read(entry);
    const bytes = usesZstd ? await unpackZstd(stored, allowance) : stored;
    allowance -= bytes.length;
    return bytes;
  }

  const collection = await readNotes(await read(database));
  const media = zip.names.has('media')
    ? await unlessDamaged(async () =>
        (usesZstd ? mediaNames : legacyMediaNames)(await read('media')),
      )
    : new Map<string, string>();
  const findPicture = (source: string): string | undefined =>
    [source, unescape(source)]
      .map((name) => name.normalize())
      .find((name) => zip.names.has(media.get(name) ?? ''));

  return {
    table: notesTable(collection, findPicture, word),
    loadPicture: emptyIfDamaged((name) => read(media.get(name) ?? '')),
  };
}
