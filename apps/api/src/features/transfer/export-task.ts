import type { Locale } from '@deckwright/deck';
import {
  type IdentifiedCard,
  type ListDeck,
  writeAnkiDatabase,
  writeAnkiText,
  writeCsv,
  writeManifest,
  writeXlsx,
} from '@deckwright/formats';
import { type StoredFile, writeFile } from '../../platform/files/stored-files';
import type { TaskHost } from '../../platform/threads/protocol';
import type { ExportFormat } from './export-formats';

interface ExportRequest {
  format: ExportFormat;
  decks: ListDeck<IdentifiedCard>[];
  /** Of the header. */
  language: Locale;
  /** The browser's, which tells how its spreadsheet is set up. */
  locale: string | undefined;
  /** A new file. */
  into: string;
}

async function write({
  format,
  decks,
  language,
  locale,
}: ExportRequest): Promise<Iterable<Uint8Array>> {
  const cards = decks.flatMap((deck) => deck.cards);
  switch (format) {
    case 'CSV':
      return [writeCsv(cards, language, locale)];
    case 'XLSX':
      return [writeXlsx(cards, language)];
    case 'ANKI_TEXT':
      return [writeAnkiText(cards, language)];
    case 'ANKI_PACKAGE':
      return Promise.all(decks.map((deck) => writeAnkiDatabase(deck, language)));
    case 'ARCHIVE':
      return writeManifest(decks);
  }
}

/** Runs on a worker thread. Of a format that holds pictures, it writes only the part with the text. */
export async function writeExport(request: ExportRequest, host: TaskHost): Promise<StoredFile> {
  return writeFile(host.chunks, request.into, await write(request));
}
