import {
  writeAnkiText,
  writeArchive,
  writeCsv,
  writeXlsx,
  type ListDeck,
} from '@deckwright/formats';
import type { TaskHost } from '../threads/messages';
import type { ExportFormat } from './export-formats';

interface ExportRequest {
  format: ExportFormat;
  decks: ListDeck[];
  /** The name in an archive of each picture, by its ID. */
  pictureNames: Map<string, string>;
  locale: string | undefined;
}

/** Runs on a worker thread. */
export async function writeExport(request: ExportRequest, host: TaskHost): Promise<Uint8Array> {
  const cards = request.decks.flatMap((deck) => deck.cards);
  switch (request.format) {
    case 'CSV':
      return writeCsv(cards, request.locale);
    case 'XLSX':
      return writeXlsx(cards);
    case 'ANKI_TEXT':
      return writeAnkiText(cards);
    case 'ARCHIVE': {
      const pictures = new Map<string, Uint8Array>();
      for (const [id, name] of request.pictureNames) pictures.set(name, await host.loadPicture(id));
      return writeArchive(request.decks, pictures);
    }
  }
}
