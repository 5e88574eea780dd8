import { posix } from 'node:path';
import type { Table } from '../table';
import { TextAllowance } from '../text-allowance';
import type { Zip } from '../zip/open-zip';
import { OWN_PROGRAM } from './own-workbook';
import type { Workbook } from './read-workbook';
import { scanXml } from './scan-xml';
import { SheetRows } from './sheet-rows';
import { isOn, readFonts, readTheme } from './xlsx-fonts';
import { readFormats } from './xlsx-formats';
import { scanSheet } from './xlsx-sheet';
import { collectText, type StoredText } from './xlsx-text';

export const XLSX_WORKBOOK = 'xl/workbook.xml';

interface Part {
  id?: string;
  type: string;
  path: string;
}

const linksOf = (part: string): string =>
  `${posix.dirname(part)}/_rels/${posix.basename(part)}.rels`;

async function partsNamedBy(zip: Zip, part: string): Promise<Part[]> {
  const parts: Part[] = [];
  await scanXml(zip, linksOf(part), {
    open(_, { Id, Type = '', Target = '' }) {
      const path = posix.resolve('/', posix.dirname(part), Target).slice(1);
      parts.push({ id: Id, type: posix.basename(Type), path });
    },
  });
  return parts;
}

/** Google Sheets gives every sheet a drawing, which is mostly empty. */
async function hasDrawings(zip: Zip, sheet: string, unread: Set<string>): Promise<boolean> {
  const parts = zip.names.has(linksOf(sheet)) ? await partsNamedBy(zip, sheet) : [];
  const drawing = parts.find(({ type, path }) => type === 'drawing' && unread.delete(path));
  let isDrawn = false;
  if (drawing)
    await scanXml(zip, drawing.path, { open: (name) => (isDrawn ||= name.endsWith('Anchor')) });
  return isDrawn;
}

export async function openXlsx(zip: Zip, locale: string | undefined): Promise<Workbook> {
  const parts = await partsNamedBy(zip, XLSX_WORKBOOK);
  const partOfType = (type: string): string | undefined =>
    parts.find((part) => part.type === type && zip.names.has(part.path))?.path;
  const worksheets = new Map(
    parts.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]),
  );

  // A part that several sheets named would be unpacked again for each.
  const unclaimed = new Set(worksheets.values());
  const sheets = new Map<string, string>();
  let countsFrom1904 = false;
  let isOwn = false;
  await scanXml(zip, XLSX_WORKBOOK, {
    open(name, attributes) {
      if (name === 'workbookPr') countsFrom1904 ||= isOn(attributes.date1904);
      if (name === 'fileVersion') isOwn = attributes.appName === OWN_PROGRAM;
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const path = worksheets.get(id);
      if (path && unclaimed.delete(path)) sheets.set(attributes.name ?? '', path);
    },
  });

  const theme = await readTheme(zip, partOfType('theme'));
  const shared = {
    theme,
    strings: await readSharedStrings(zip, partOfType('sharedStrings'), theme),
    fonts: await readFonts(zip, partOfType('styles'), theme),
    showNumber: await readFormats(zip, partOfType('styles'), { locale, countsFrom1904 }),
  };
  const allowance = new TextAllowance();
  const unread = new Set(zip.names);

  async function readSheets(names: string[]): Promise<Table[]> {
    const tables: Table[] = [];
    for (const title of names) {
      const sheet = new SheetRows(allowance);
      const part = sheets.get(title) ?? '';
      await scanSheet(zip, part, shared, sheet);
      sheet.hasDrawings ||= await hasDrawings(zip, part, unread);
      tables.push({ title, ...sheet.finish(), ...(isOwn && { keepsLook: true }) });
    }
    return tables;
  }
  return { sheets: [...sheets.keys()], readSheets };
}

async function readSharedStrings(
  zip: Zip,
  part: string | undefined,
  theme: string[],
): Promise<StoredText[]> {
  const strings: StoredText[] = [];
  const handlers = collectText('si', theme, (text) => strings.push(text));
  if (part) await scanXml(zip, part, handlers);
  return strings;
}
