// A back that runs on over further lines, with nothing to say so.
import { isMarkedHeading, isRule, namesASection } from '../guessing/headings';
import { faceTooLong, MAX_WRITTEN_CHARACTERS } from '../limits';
import { countWords } from '../measures';
import { isAfterGap, isBelow, isLine, textOf, type Row } from '../table';
import { joinCells, withMarker } from './lines';

const POINT = /^\s*([-–•*]|\d{1,2}[.)]|[a-z][.)])\s/;
/** A line that is this long may have been broken to fit the page. */
const FULL_LINE = 60;

/** Quizlet quotes nothing, so the further lines of an answer come as lines with no tab. */
function continuesCell(card: Row, line: string): boolean {
  if (card.lastNumber !== undefined || POINT.test(line)) return true;
  const [front = '', back = ''] = card.cells.map(textOf);
  return (
    /[:,;]$/.test(back) || (!POINT.test(front) && countWords(back) > 3 && countWords(line) > 3)
  );
}

/** In a typed list, most lines with no separator are examples or remarks. */
function continuesLine(card: Row, row: Row, line: string): boolean {
  const [front = '', back = ''] = card.cells.map((cell) => textOf(cell).trim());
  const [first = '', ...further] = back.split('\n');
  const last = further.at(-1) ?? `${front} - ${first}`;
  if (back === '' || /[:：]$/.test(first)) return back === '' || isBelow(row, card);
  const isBroken = last.length > FULL_LINE && /[^.!?)"”。]$/.test(last) && /^\s*\p{Ll}/u.test(line);
  return !row.marker && (isBroken || /[,;，；]$/.test(last));
}

function continues(card: Row, row: Row): boolean {
  if (isAfterGap(row, card) || row.cells.length !== 1 || row.kind === 'HEADING') return false;
  const line = textOf(row.cells[0]);
  if (isMarkedHeading(line) || namesASection(line) || isRule(line)) return false;
  if (!isLine(card)) return !card.kind && card.cells.length === 2 && continuesCell(card, line);
  return card.cells.length === 2 && isLine(row) && continuesLine(card, row, line);
}

export function* joinContinued(rows: Iterable<Row>): Generator<Row> {
  let held: Row | undefined;
  for (const row of rows) {
    if (held && continues(held, row)) {
      const [, start = ''] = held.cells;
      const back = /\S/.test(textOf(start))
        ? joinCells([start, withMarker(row)])
        : (row.cells[0] ?? '');
      if (textOf(back).length > MAX_WRITTEN_CHARACTERS) throw faceTooLong(held.number);
      held = { ...held, cells: held.cells.with(1, back), lastNumber: row.number };
    } else {
      if (held) yield held;
      held = row;
    }
  }
  if (held) yield held;
}
