import { mayLackRaisedText, Refusal, type ForeignBlock } from '@deckwright/deck';
import { findAnkiDatabase, readAnkiPackage } from './anki/read-anki-package';
import { isAnkiText, readAnkiText } from './anki/read-anki-text';
import { MANIFEST } from './archive/manifest';
import { readArchive } from './archive/read-archive';
import { emptyIfDamaged } from './damaged-file';
import { htmlOfMarkdown, isMarkdown } from './document/markdown';
import { withoutMetadata } from './document/notebooks';
import { blocksOf, clipboardBlocks, readPage } from './document/read-html';
import { findWordDocument, readWord } from './document/read-word';
import { say as sayOfReading } from './guessing/messages';
import { fileTooLarge, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, unpacksTooLarge } from './limits';
import { matching } from './measures';
import { say } from './messages';
import { ownWords } from './own-words';
import { PICTURE_EXTENSION, readPictures } from './read-pictures';
import type { Choices, Dialect, PictureLoader, Reading, Source } from './reading';
import { inMemory, readStart } from './source-file';
import { openOds } from './spreadsheet/open-ods';
import { openXlsx, XLSX_WORKBOOK } from './spreadsheet/open-xlsx';
import { readWorkbook, type Workbook } from './spreadsheet/read-workbook';
import type { Table } from './table';
import { decodeText, type Decoded } from './text/decode-text';
import { readText } from './text/read-text';
import { plainLines } from './text/whole-copies';
import { refuseKnownKinds, refuseKnownZips } from './wrong-kind';
import { openZip, type Zip } from './zip/open-zip';

/** A card about HTML starts with a tag too, but a separator or a word follows that. */
const WEB_PAGE = /^\s*<(?:\?xml|!doctype html|html|head|body|meta|table)\b[^<>]*>\s*</i;

const CLOSED_BLOCK = /<\/(?:li|td|tr|dd)>\s*$/;

/** Enough to show the first cards in another encoding. */
const RIVAL_BYTES = 19_000;

export interface Opened extends Dialect {
  /** One, or one for each sheet where each is to be a deck. */
  tables: Table[];
  loadPicture?: PictureLoader;
}

/** Knows each kind of source by its content. An archive leaves nothing to guess, and comes back read. */
export async function openSource(source: Source, choices: Choices): Promise<Opened | Reading> {
  if ('text' in source) return openText(plainLines(source.text), choices, source);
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
  const { text, encoding, otherEncoding } = decodeLines(bytes, choices);
  const opened = { ...openText(text, choices), encoding };
  if (!otherEncoding) return opened;
  const other = { encoding: otherEncoding };
  const start = decodeLines(bytes.subarray(0, RIVAL_BYTES), other).text;
  const doubt = {
    description: sayOfReading.otherEncoding(other),
    choices: other,
    keep: { encoding },
    start: openText(start, choices).tables[0]?.rows ?? [],
  };
  return { ...opened, tables: opened.tables.map((table) => ({ ...table, doubt })) };
}

/** The text as it was decoded does not outlive this call, which halves what is held. */
function decodeLines(bytes: Uint8Array, choices: Choices): Decoded {
  const decoded = decodeText(bytes, choices);
  return { ...decoded, text: plainLines(decoded.text) };
}

function isPartOfAPage(text: string): boolean {
  const lines = text
    .slice(0, RIVAL_BYTES)
    .split('\n')
    .filter((line) => /\S/.test(line));
  return lines.length > 4 && matching(lines, CLOSED_BLOCK) > 0.5;
}

function openText(written: string, choices: Choices, pasted?: { html?: string }): Opened {
  const text = withoutMetadata(written);
  const isPasted = pasted !== undefined;
  if (isAnkiText(text, isPasted)) return { kind: 'ANKI', ...oneTable(readAnkiText(text, choices)) };
  if (WEB_PAGE.test(text) || isPartOfAPage(text))
    return { kind: 'DOCUMENT', ...oneTable(readPage(blocksOf(text))) };
  const blocks = markedUpBlocks(text, pasted?.html, choices);
  const read = blocks ? readPage(blocks) : readText(text, choices, isPasted);
  const table = { ...read.table, mayLackRaisedText: mayLackRaisedText(pasted?.html ?? '') };
  return { kind: 'TEXT', ...oneTable({ ...read, table }) };
}

/** A separator that only the plain text has, such as one between a table's cells, chooses that text. */
function markedUpBlocks(
  text: string,
  html: string | undefined,
  { columnSeparator, rowSeparator = '\n' }: Choices,
): ForeignBlock[] | undefined {
  if (!/^\n\n?$/.test(rowSeparator)) return undefined;
  const blocks =
    clipboardBlocks(html ?? '') ?? (isMarkdown(text) ? blocksOf(htmlOfMarkdown(text)) : undefined);
  const isDividedAgain =
    columnSeparator !== undefined && blocks?.some(({ kind }) => kind === 'table');
  return isDividedAgain ? undefined : blocks;
}

async function openPackage(zip: Zip, choices: Choices): Promise<Opened> {
  if (zip.unpackedBytes > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
  const word = ownWords(choices.language);
  const database = findAnkiDatabase(zip);
  if (database) return { kind: 'ANKI', ...oneTable(await readAnkiPackage(zip, database, word)) };
  const workbook = await openWorkbook(zip, choices.locale);
  if (workbook) return { kind: 'SPREADSHEET', ...(await readWorkbook(workbook, choices)) };
  const document = findWordDocument(zip);
  if (document) return { kind: 'DOCUMENT', ...oneTable(await readWord(zip, document)) };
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
    tables: [readPictures(pictures, word)],
    loadPicture: emptyIfDamaged(zip.read),
  };
}

async function openWorkbook(zip: Zip, locale: string | undefined): Promise<Workbook | undefined> {
  if (zip.names.has(XLSX_WORKBOOK)) return openXlsx(zip, locale);
  const isOds = zip.names.has('mimetype') && (await zip.read('mimetype')).includes('.spreadsheet');
  return isOds ? openOds(zip) : undefined;
}

function oneTable<Read extends { table: Table }>({
  table,
  ...rest
}: Read): Omit<Read, 'table'> & { tables: Table[] } {
  return { ...rest, tables: [table] };
}
