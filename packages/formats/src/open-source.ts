import { Refusal } from '@deckwright/deck';
import { findAnkiDatabase, readAnkiPackage } from './anki/read-anki-package';
import { isAnkiText, readAnkiText } from './anki/read-anki-text';
import { MANIFEST } from './archive/manifest';
import { readArchive } from './archive/read-archive';
import { fileTooLarge, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, unpacksTooLarge } from './limits';
import { say } from './messages';
import { ownWords } from './own-words';
import { PICTURE_EXTENSION, readPictures } from './read-pictures';
import type { Choices, Dialect, PictureLoader, Reading, Source } from './reading';
import { inMemory, readStart } from './source-file';
import { openOds } from './spreadsheet/open-ods';
import { openXlsx, XLSX_WORKBOOK } from './spreadsheet/open-xlsx';
import { readWorkbook } from './spreadsheet/read-workbook';
import type { Table } from './table';
import { decodeText } from './text/decode-text';
import { readText } from './text/read-text';
import { plainLines } from './text/whole-copies';
import { refuseKnownKinds, refuseKnownZips } from './wrong-kind';
import { openZip, type Zip } from './zip/open-zip';

export interface Opened extends Dialect {
  /** One, or one for each sheet where each is to be a deck. */
  tables: Table[];
  loadPicture?: PictureLoader;
}

/** Knows each kind of source by its content. An archive leaves nothing to guess, and comes back read. */
export async function openSource(source: Source, choices: Choices): Promise<Opened | Reading> {
  if ('text' in source) return openText(plainLines(source.text), choices, true);
  if ('pictures' in source) {
    return {
      kind: 'PICTURES',
      tables: [readPictures(source.pictures, ownWords(choices.language))],
    };
  }
  const file = 'file' in source ? source.file : inMemory(source.bytes);
  const isZip = (await readStart(file, 4)).toString('latin1') === 'PK\x03\x04';
  const zip = isZip ? await openZip(file) : null;
  if (zip?.names.has(MANIFEST)) return readArchive(zip);
  if (file.size > MAX_FILE_BYTES) throw fileTooLarge();
  if (zip) return openPackage(zip, choices);
  const bytes = await readStart(file, file.size);
  refuseKnownKinds(bytes);
  const { text, encoding } = decodeLines(bytes, choices);
  return { ...openText(text, choices, false), encoding };
}

/** The text as it was decoded does not outlive this call, which halves what is held. */
function decodeLines(bytes: Uint8Array, choices: Choices): { text: string; encoding: string } {
  const { text, encoding } = decodeText(bytes, choices);
  return { text: plainLines(text), encoding };
}

function openText(text: string, choices: Choices, isPasted: boolean): Opened {
  return isAnkiText(text, isPasted)
    ? { kind: 'ANKI', ...oneTable(readAnkiText(text, choices)) }
    : { kind: 'TEXT', ...oneTable(readText(text, choices, isPasted)) };
}

async function openPackage(zip: Zip, { sheet, locale, language }: Choices): Promise<Opened> {
  if (zip.unpackedBytes > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
  const database = findAnkiDatabase(zip);
  if (database) return { kind: 'ANKI', ...oneTable(await readAnkiPackage(zip, database)) };
  if (zip.names.has(XLSX_WORKBOOK)) {
    return {
      kind: 'SPREADSHEET',
      ...oneTable(await readWorkbook(await openXlsx(zip, locale), sheet)),
    };
  }
  if (zip.names.has('mimetype') && (await zip.read('mimetype')).includes('.spreadsheet')) {
    return { kind: 'SPREADSHEET', ...oneTable(await readWorkbook(await openOds(zip), sheet)) };
  }
  refuseKnownZips(zip.names);
  const pictures = [...zip.names]
    .filter((name) => PICTURE_EXTENSION.test(name) && !/(^|\/)\./.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => ({ id: name, fileName: name }));
  if (pictures.length === 0) {
    throw new Refusal('BAD_USER_INPUT', say.zipWithoutPictures());
  }
  return {
    kind: 'PICTURES',
    tables: [readPictures(pictures, ownWords(language))],
    loadPicture: zip.read,
  };
}

function oneTable<Read extends { table: Table }>({
  table,
  ...rest
}: Read): Omit<Read, 'table'> & { tables: Table[] } {
  return { ...rest, tables: [table] };
}
