// A back that runs on over further lines, with nothing to say so.
import { deckLimits } from '@deckwright/deck';
import { isMarkedHeading, isRule, namesASection } from '../guessing/headings';
import { faceTooLong } from '../limits';
import { countWords } from '../measures';
import { isAfterGap, isBelow, isLine, textOf, type Row } from '../table';
import { joinCells, withMarker } from '../lines';

const POINT = /^\s*([-–•*]|\d{1,2}[.)]|[a-z][.)])\s/;

/** Quizlet quotes nothing, so the further lines of an answer come as lines with no tab. */
function continuesCell(card: Row, line: string): boolean {
  if (card.lastNumber !== undefined || POINT.test(line)) return true;
  const [front = '', back = ''] = card.cells.map(textOf);
  return (
    /[:,;]$/.test(back) || (!POINT.test(front) && countWords(back) > 3 && countWords(line) > 3)
  );
}

/** Whether the line goes on with a sentence that was broken to fit the page. */
function isWrapped(back: string, line: string): boolean {
  const last = back.split('\n').at(-1) ?? '';
  const isLong = countWords(last) > (last.includes(',') ? 5 : 3);
  return isLong && /[^.!?)"”。]$/.test(last) && /^\s*\p{Ll}/u.test(line);
}

/** What stands between the back and the line that goes on with it. In a typed list, most lines do not. */
function joint(card: Row, row: Row): string | undefined {
  if (isAfterGap(row, card) || row.cells.length !== 1 || card.cells.length !== 2) return undefined;
  const [line, back] = [textOf(row.cells[0]), textOf(card.cells[1]).trim()];
  if (isMarkedHeading(line) || namesASection(line) || isRule(line)) return undefined;
  if (!isLine(card)) return !card.kind && !row.kind && continuesCell(card, line) ? '\n' : undefined;
  if (!isLine(row)) return undefined;
  if (back === '' || (/^.*[:：]$/m.test(back) && isBelow(row, card))) return '\n';
  return !row.marker && (isWrapped(back, line) || /[,;，；]$/.test(back)) ? ' ' : undefined;
}

export function* joinContinued(rows: Iterable<Row>): Generator<Row> {
  let held: Row | undefined;
  for (const row of rows) {
    const between = held && joint(held, row);
    if (held && between) {
      const [, start = ''] = held.cells;
      const back = /\S/.test(textOf(start))
        ? joinCells([start, withMarker(row)], between)
        : (row.cells[0] ?? '');
      // Well past what a card holds. Joining costs more with every line.
      if (textOf(back).length > 10 * deckLimits.charactersOnFace) throw faceTooLong(held.number);
      held = { ...held, cells: held.cells.with(1, back), lastNumber: row.number };
    } else {
      if (held) yield held;
      held = row;
    }
  }
  if (held) yield held;
}
