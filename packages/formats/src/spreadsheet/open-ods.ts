import { MAX_COLUMNS } from '../limits';
import type { Table } from '../table';
import { TextAllowance } from '../text-allowance';
import type { Zip } from '../zip/open-zip';
import { countOf, OdsCell } from './ods-cell';
import { OdsStyles } from './ods-styles';
import type { Workbook } from './read-workbook';
import { scanXml, type Attributes } from './scan-xml';
import { SheetRows } from './sheet-rows';

const CONTENT = 'content.xml';
const NAMED_STYLES = 'styles.xml';
const CELLS = new Set(['table-cell', 'covered-table-cell']);
const DRAWINGS = new Set(['frame', 'custom-shape']);
/** Comments and drawings sit inside a cell without being its text. */
const ASIDES = new Set(['annotation', ...DRAWINGS]);
const DEFAULT_STYLE = 'table:default-cell-style-name';

const isHidden = (attributes: Attributes): boolean =>
  (attributes['table:visibility'] ?? 'visible') !== 'visible';

export async function openOds(zip: Zip): Promise<Workbook> {
  const sheets = new Set<string>();
  const styles = new OdsStyles();
  for (const part of zip.names.has(NAMED_STYLES) ? [NAMED_STYLES, CONTENT] : [CONTENT]) {
    await scanXml(zip, part, {
      open(name, attributes) {
        styles.open(name, attributes);
        if (
          name === 'table' &&
          part === CONTENT &&
          !styles.hidesSheet(attributes['table:style-name'])
        )
          sheets.add(attributes['table:name'] ?? '');
      },
    });
  }
  const allowance = new TextAllowance();
  return { sheets: [...sheets], readSheets: (names) => readSheets(zip, names, styles, allowance) };
}

/** Places the cells of one sheet, which say only how often they repeat. */
class SheetScanner {
  private readonly columnStyles: (string | undefined)[] = [];
  private columnsDeclared = 0;
  private row: Attributes = {};
  private number = 1;
  private column = 0;
  cell: OdsCell | undefined;

  constructor(
    readonly title: string,
    readonly rows: SheetRows,
    private readonly styles: OdsStyles,
  ) {}

  enter(name: string, attributes: Attributes): void {
    if (name === 'table-column') this.declareColumns(attributes);
    else if (name === 'table-row') this.row = attributes;
    else if (CELLS.has(name)) {
      const style = attributes['table:style-name'] ?? this.row[DEFAULT_STYLE];
      this.cell = new OdsCell(attributes, style ?? this.columnStyles[this.column], this.styles);
    } else this.cell?.enter(name, attributes);
  }

  leave(name: string): void {
    if (name === 'table-row') {
      const repeats = countOf(this.row['table:number-rows-repeated']);
      this.rows.endRow(this.number, isHidden(this.row), repeats);
      this.number += repeats;
      this.column = 0;
    } else if (CELLS.has(name) && this.cell) this.place(this.cell, name === 'table-cell');
    else this.cell?.leave(name);
  }

  private declareColumns(attributes: Attributes): void {
    const first = this.columnsDeclared;
    this.columnsDeclared += countOf(attributes['table:number-columns-repeated']);
    if (isHidden(attributes)) this.rows.hideColumns(first, this.columnsDeclared - 1);
    for (let column = first; column < Math.min(this.columnsDeclared, MAX_COLUMNS); column++)
      this.columnStyles[column] = attributes[DEFAULT_STYLE];
  }

  private place(cell: OdsCell, isUncovered: boolean): void {
    const { number: top, column: left } = this;
    const repeats = countOf(cell.attributes['table:number-columns-repeated']);
    const bottom = top + countOf(cell.attributes['table:number-rows-spanned']) - 1;
    if (isUncovered) this.rows.setCell(left, cell.finish(), repeats);
    if (bottom > top) this.rows.merge({ top, bottom, left, right: left });
    this.column += repeats;
    this.cell = undefined;
  }
}

/** All sheets lie in one part, which is read once. */
async function readSheets(
  zip: Zip,
  names: string[],
  styles: OdsStyles,
  allowance: TextAllowance,
): Promise<Table[]> {
  const wanted = new Set(names);
  const tables: Table[] = [];
  let sheet: SheetScanner | undefined;
  let asides = 0;
  await scanXml(zip, CONTENT, {
    open(name, attributes) {
      if (sheet && DRAWINGS.has(name)) sheet.rows.hasDrawings = true;
      if (ASIDES.has(name)) asides++;
      if (asides > 0) return;
      const title = attributes['table:name'] ?? '';
      if (name !== 'table') sheet?.enter(name, attributes);
      else if (wanted.delete(title))
        sheet = new SheetScanner(title, new SheetRows(allowance), styles);
    },
    text(text) {
      if (asides === 0) sheet?.cell?.write(text);
    },
    close(name) {
      if (ASIDES.has(name)) asides--;
      if (asides > 0 || !sheet) return;
      if (name !== 'table') return sheet.leave(name);
      tables.push({ title: sheet.title, ...sheet.rows.finish() });
      sheet = undefined;
    },
  });
  return tables;
}
