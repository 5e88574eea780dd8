import { posix } from 'node:path';
import { MAX_COLUMNS, tooManyColumns } from '../limits';
import { addRow, type Row } from '../table';
import type { Zip } from '../zip/open-zip';
import type { Workbook } from './read-workbook';
import { scanXml, type Attributes, type XmlHandlers } from './scan-xml';
import { readFormats, type ShowNumber } from './xlsx-formats';

export const XLSX_WORKBOOK = 'xl/workbook.xml';
const MILLISECONDS_A_DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;

export async function openXlsx(zip: Zip, locale: string | undefined): Promise<Workbook> {
  const parts: { id?: string; type: string; path: string }[] = [];
  await scanXml(zip, 'xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target = '' }) {
      const path = posix.resolve('/xl', Target).slice(1);
      parts.push({ id: Id, type: posix.basename(Type), path });
    },
  });
  const partOfType = (type: string): string | undefined =>
    parts.find((part) => part.type === type && zip.names.has(part.path))?.path;
  const worksheets = new Map(
    parts.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]),
  );

  const sheets = new Map<string, string>();
  let countsFrom1904 = false;
  await scanXml(zip, XLSX_WORKBOOK, {
    open(name, attributes) {
      if (name === 'workbookPr') countsFrom1904 ||= /^(1|true)$/.test(attributes.date1904 ?? '');
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const path = worksheets.get(id);
      if (path) sheets.set(attributes.name ?? '', path);
    },
  });

  const strings = await readSharedStrings(zip, partOfType('sharedStrings'));
  const showNumber = await readFormats(zip, partOfType('styles'), { locale, countsFrom1904 });
  return {
    sheets: [...sheets.keys()],
    readSheet: (name) => readSheet(zip, sheets.get(name) ?? '', strings, showNumber),
  };
}

async function readSharedStrings(zip: Zip, part: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const handlers = collectText('si', (text) => strings.push(text));
  if (part) await scanXml(zip, part, handlers);
  return strings;
}

async function readSheet(
  zip: Zip,
  part: string,
  strings: string[],
  showNumber: ShowNumber,
): Promise<Row[]> {
  const rows: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let column = -1;

  const cells = collectText('c', (value, { r: reference, t: type = 'n', s: style = '0' }) => {
    column = reference ? columnOf(reference) : column + 1;
    if (value === '') return;
    if (column >= MAX_COLUMNS) throw tooManyColumns(row.number);
    if (type === 's') row.cells[column] = strings[Number(value)] ?? '';
    else if (type === 'b') row.cells[column] = value === '1' ? 'TRUE' : 'FALSE';
    else if (type === 'n') row.cells[column] = showNumber(Number(value), Number(style));
    else if (type === 'd') row.cells[column] = showNumber(serialOf(value), Number(style));
    else row.cells[column] = value;
  });

  await scanXml(zip, part, {
    ...cells,
    open(name, attributes) {
      cells.open(name, attributes);
      if (name !== 'row') return;
      row = { number: Math.max(parseInt(attributes.r ?? '') || 0, row.number + 1), cells: [] };
      column = -1;
    },
    close(name) {
      cells.close(name);
      if (name === 'row') addRow(rows, row);
    },
  });
  return rows;
}

/** Gathers the text of each such element, without its formula or Japanese reading. */
function collectText(
  element: string,
  onText: (text: string, attributes: Attributes) => void,
): Required<XmlHandlers> {
  let current = { text: '', attributes: {} };
  let inText = false;
  let inReading = false;
  return {
    open(name, attributes) {
      if (name === element) current = { text: '', attributes };
      inReading ||= name === 'rPh';
      inText = (name === 't' || name === 'v') && !inReading;
    },
    text(text) {
      if (inText) current.text += text;
    },
    close(name) {
      inText = false;
      if (name === 'rPh') inReading = false;
      if (name === element) onText(unescapeCharacters(current.text), current.attributes);
    },
  };
}

/** Excel writes characters that XML cannot hold as `_x000D_`. */
function unescapeCharacters(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

function columnOf(reference: string): number {
  const letters = [...reference.replace(/[^A-Z]/g, '')];
  return letters.reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function serialOf(isoDate: string): number {
  const inUtc = /T[\d:.]+$/.test(isoDate) ? `${isoDate}Z` : isoDate;
  return Date.parse(inUtc) / MILLISECONDS_A_DAY + SERIAL_OF_1970;
}
