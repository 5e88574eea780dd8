import { hasReadings, type Locale, type Words } from '@deckwright/deck';
import { strToU8, zipSync } from 'fflate';
import type { ListCard } from '../deck';
import { say } from '../messages';
import { ownWords } from '../own-words';
import { OWN_PROGRAM } from '../spreadsheet/own-workbook';
import { cardRows } from './card-rows';
import { escapeXml, stringOf, TEXT_FONT } from './xlsx-cell';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats';
/** The kind and path of each part that a workbook links to. The sheet is the first. */
const LINKED: [type: string, target: string][] = [
  ['worksheet', 'worksheets/sheet1.xml'],
  ['styles', 'styles.xml'],
  ['sharedStrings', 'sharedStrings.xml'],
];

const font = (size: number): string => `<font><sz val="${size}"/><name val="${TEXT_FONT}"/></font>`;
/** Style 1 has the text format, with which `=1+1` and `007` stay as they are even when edited. Font 1 is for readings. */
const STYLES =
  `<styleSheet ${MAIN}><fonts>${font(11)}${font(6)}</fonts>` +
  '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/>' +
  '<xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>' +
  '</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>';

function links(targets: [type: string, target: string][]): string {
  const each = targets.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function contentTypes(): string {
  const part = (name: string, type: string): string =>
    `<Override PartName="/xl/${name}" ContentType="${TYPES}-officedocument.spreadsheetml.${type}+xml"/>`;
  return (
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
    `<Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>` +
    `${part('workbook.xml', 'sheet.main')}${LINKED.map(([type, name]) => part(name, type)).join('')}</Types>`
  );
}

function sheetOf(rows: Words[][]): { sheet: string; strings: string } {
  const strings: string[] = [];
  const written = rows.map((cells, index) => {
    const filled = cells.map((words, column) => {
      if (words.text === '') return '';
      const number = strings.push(`<si>${stringOf(words)}</si>`) - 1;
      const readings = hasReadings(words) ? ' ph="1"' : '';
      return `<c r="${'ABCD'[column]}${index + 1}" s="1" t="s"${readings}><v>${number}</v></c>`;
    });
    return `<row r="${index + 1}">${filled.join('')}</row>`;
  });
  return {
    sheet:
      `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">` +
      '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
      `<cols><col min="1" max="${rows[0]?.length}" width="36" style="1" customWidth="1"/></cols>` +
      `<sheetData>${written.join('')}</sheetData></worksheet>`,
    strings: `<sst ${MAIN}>${strings.join('')}</sst>`,
  };
}

export function writeXlsx(cards: ListCard[], language?: Locale): Uint8Array {
  const { sheet, strings } = sheetOf(cardRows(cards, language));
  const name = escapeXml(ownWords(language)(say.sheetName()));
  const parts = {
    '[Content_Types].xml': contentTypes(),
    '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml':
      `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><fileVersion appName="${OWN_PROGRAM}"/><bookViews><workbookView/></bookViews>` +
      `<sheets><sheet name="${name}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(LINKED),
    'xl/worksheets/sheet1.xml': sheet,
    'xl/styles.xml': STYLES,
    'xl/sharedStrings.xml': strings,
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const entries = Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)]);
  return zipSync(Object.fromEntries(entries));
}
