import type { Cell } from '../table';
import type { Zip } from '../zip/open-zip';
import { scanXml, type Attributes } from './scan-xml';
import type { SheetRows } from './sheet-rows';
import { isOn, type Font } from './xlsx-fonts';
import type { ShowNumber } from './xlsx-formats';
import { cellOfText, collectText, type StoredText } from './xlsx-text';

const MILLISECONDS_A_DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;
const NO_VALUE: Cell = { text: '', lacksValue: true };

/** What the sheets of a workbook have in common. */
export interface SharedParts {
  strings: StoredText[];
  theme: string[];
  fonts: (Font | undefined)[];
  showNumber: ShowNumber;
}

export async function scanSheet(
  zip: Zip,
  part: string,
  { strings, theme, fonts, showNumber }: SharedParts,
  into: SheetRows,
): Promise<void> {
  let row = { number: 0, isHidden: false };
  let column = -1;
  let hasFormula = false;
  const shown = new Map<string, Cell>();

  function cellOf(value: StoredText, { t: type = 'n', s: style = '0', ph, vm }: Attributes): Cell {
    // A picture that is placed in a cell is stored as an error.
    if (type === 'e' && vm) {
      into.hasDrawings = true;
      return '';
    }
    // Only a formula that gives text can rightly give none.
    if (type === 'e' || (hasFormula && value === '' && type !== 'str')) return NO_VALUE;
    const inFont = (text: StoredText): Cell => cellOfText(text, fonts[Number(style)], isOn(ph));
    if (typeof value !== 'string' || value === '') return inFont(value);
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'n') return inFont(showNumber(Number(value), Number(style)));
    if (type === 'd') return inFont(showNumber(serialOf(value), Number(style)));
    if (type !== 's') return inFont(value);
    const key = `${value} ${style} ${ph}`;
    const cell = shown.get(key) ?? inFont(strings[Number(value)] ?? '');
    if (typeof cell !== 'string') shown.set(key, cell);
    return cell;
  }

  const cells = collectText('c', theme, (value, attributes) => {
    column = attributes.r ? columnOf(attributes.r) : column + 1;
    if (value !== '' || hasFormula) into.setCell(column, cellOf(value, attributes));
    hasFormula = false;
  });

  await scanXml(zip, part, {
    ...cells,
    open(name, attributes) {
      cells.open(name, attributes);
      if (name === 'oleObject') into.hasDrawings = true;
      else if (name === 'f') hasFormula = true;
      else if (name === 'row') {
        const number = Math.max(parseInt(attributes.r ?? '') || 0, row.number + 1);
        row = { number, isHidden: isOn(attributes.hidden) };
        column = -1;
      } else if (name === 'col' && isOn(attributes.hidden)) {
        into.hideColumns(Number(attributes.min) - 1, Number(attributes.max) - 1);
      } else if (name === 'mergeCell') {
        const [from = '', to = from] = attributes.ref?.split(':') ?? [];
        const [top = 0, bottom = 0] = [from, to].map((place) => Number(place.replace(/\D/g, '')));
        into.merge({ top, bottom, left: columnOf(from), right: columnOf(to) });
      }
    },
    close(name) {
      cells.close(name);
      if (name === 'row') into.endRow(row.number, row.isHidden);
    },
  });
}

function columnOf(reference: string): number {
  const letters = [...reference.replace(/[^A-Z]/g, '').slice(0, 4)];
  const number = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return Math.max(number - 1, 0);
}

function serialOf(isoDate: string): number {
  const inUtc = /T[\d:.]+$/.test(isoDate) ? `${isoDate}Z` : isoDate;
  return Date.parse(inUtc) / MILLISECONDS_A_DAY + SERIAL_OF_1970;
}
