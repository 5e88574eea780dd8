import { MAX_COLUMNS, tooManyColumns } from '../limits';
import { addRow, type Row } from '../table';
import type { Zip } from '../zip/open-zip';
import type { Workbook } from './read-workbook';
import { scanXml } from './scan-xml';

const CONTENT = 'content.xml';
const MAX_REPEATS = 2 ** 24;
const MAX_SPACES = 100;
const CELLS = new Set(['table-cell', 'covered-table-cell']);
/** Comments, drawings and ruby text sit inside a cell without being its text. */
const ASIDES = new Set(['annotation', 'frame', 'custom-shape', 'ruby-text']);

export async function openOds(zip: Zip): Promise<Workbook> {
  const sheets: string[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  await scanXml(zip, CONTENT, {
    open(name, attributes) {
      if (name === 'style') style = attributes['style:name'];
      if (attributes['table:display'] === 'false' && style) hiddenStyles.add(style);
      if (name === 'table' && !hiddenStyles.has(attributes['table:style-name'])) {
        sheets.push(attributes['table:name'] ?? '');
      }
    },
  });
  return { sheets, readSheet: (sheet) => readSheet(zip, sheet) };
}

/** An ODS cell stores the text that it shows, so dates and percentages need no formatting. */
async function readSheet(zip: Zip, sheet: string): Promise<Row[]> {
  const rows: Row[] = [];
  let isWanted = false;
  let asides = 0;
  let row = { number: 1, repeats: 1, cells: [] as string[], column: 0 };
  let cell = { paragraphs: [] as string[], repeats: 1 };
  let paragraph: string | null = null;
  const write = (text: string): void => {
    if (paragraph !== null && asides === 0) paragraph += text;
  };

  function closeCell(): void {
    const text = cell.paragraphs.join('\n');
    const end = row.column + cell.repeats;
    if (text.trim() !== '') {
      if (end > MAX_COLUMNS) throw tooManyColumns(row.number);
      for (let column = row.column; column < end; column++) row.cells[column] = text;
    }
    row.column = end;
  }

  function closeRow(): void {
    const before = rows.length;
    for (let copy = 0; copy < row.repeats && rows.length === before + copy; copy++) {
      addRow(rows, { number: row.number + copy, cells: row.cells });
    }
    row = { number: row.number + row.repeats, repeats: 1, cells: [], column: 0 };
  }

  await scanXml(zip, CONTENT, {
    open(name, attributes) {
      if (ASIDES.has(name)) asides++;
      if (asides > 0) return;
      if (name === 'table') isWanted = (attributes['table:name'] ?? '') === sheet;
      else if (name === 'table-row') row.repeats = count(attributes['table:number-rows-repeated']);
      else if (CELLS.has(name)) {
        cell = { paragraphs: [], repeats: count(attributes['table:number-columns-repeated']) };
      } else if (name === 'p') paragraph = '';
      else if (name === 's') write(' '.repeat(Math.min(count(attributes['text:c']), MAX_SPACES)));
      else if (name === 'tab') write('\t');
      else if (name === 'line-break') write('\n');
    },
    text: write,
    close(name) {
      if (ASIDES.has(name)) asides--;
      if (asides > 0 || !isWanted) return;
      if (name === 'p') {
        cell.paragraphs.push(paragraph ?? '');
        paragraph = null;
      } else if (CELLS.has(name)) closeCell();
      else if (name === 'table-row') closeRow();
    },
  });
  return rows;
}

function count(attribute: string | undefined): number {
  return Math.min(Math.max(parseInt(attribute ?? '') || 1, 1), MAX_REPEATS);
}
