// A back that runs on over further lines, with nothing to say so.
import { isMarkedHeading, isRule, namesASection } from '../guessing/headings';
import { faceTooLong, MAX_WRITTEN_CELLS } from '../limits';
import { countWords } from '../measures';
import { isAfterGap, isBelow, isLine, textOf, type Row } from '../table';
import { cutCell, joinCells, outlineOf, withMarker } from '../lines';

const POINT = /^\s*([-–•*]|\d{1,2}[.)]|[a-z][.)])\s/;

/** Quizlet quotes nothing, so the further lines of an answer come as lines with no tab. */
function continuesCell(card: Row, further: Row[], line: string): boolean {
  if (further.length > 0 || POINT.test(line)) return true;
  const [front = '', back = ''] = card.cells.map(textOf);
  return (
    /[:,;]$/.test(back) || (!POINT.test(front) && countWords(back) > 3 && countWords(line) > 3)
  );
}

/** Whether the line goes on with a sentence that was broken to fit the page. One bare word may be a front. */
function isWrapped(above: string, line: string): boolean {
  const isLong = countWords(above) > (above.includes(',') ? 5 : 3);
  const isMore =
    /\S[ .]/.test(line) ||
    /(?:^| )(?:an?|the|of|to|in|for|by|from|with|and|or|that|which)$/.test(above);
  return isLong && isMore && /[^.!?)"”。]$/.test(above) && /^\s*\p{Ll}/u.test(line);
}

/** Whether the row is a further line of the card's back. In a typed list, most lines are not. */
function continues(card: Row, further: Row[], row: Row): boolean {
  const last = further.at(-1) ?? card;
  if (isAfterGap(row, last) || row.cells.length !== 1 || card.cells.length !== 2) return false;
  const [line = '', back = '', above = ''] = [row, card, last].map(({ cells }) =>
    textOf(cells.at(-1)).trim(),
  );
  if (isMarkedHeading(line) || namesASection(line) || isRule(line)) return false;
  if (!isLine(card)) return !card.kind && !row.kind && continuesCell(card, further, line);
  if (!isLine(row)) return false;
  if (/^$|[:：]$/.test(back) && isBelow(row, card)) return true;
  if (above === '') return countWords(line) > 2;
  return !row.marker && (isWrapped(above, line) || /[,;，；]$/.test(above));
}

function withFurtherLines(card: Row, further: Row[]): Row {
  if (further.length === 0) return card;
  const [front = '', back = ''] = card.cells;
  const isOneSentence = isLine(card) && !/^\s*$|[:：]\s*$/.test(textOf(back));
  const lines = [back, ...further.map(withMarker)].filter((cell) => /\S/.test(textOf(cell)));
  return {
    ...card,
    cells: [
      cutCell(front, 0, /:\s*$/.exec(isLine(card) ? outlineOf(front) : '')?.index),
      joinCells(lines, isOneSentence ? ' ' : '\n'),
    ],
    lastNumber: further.at(-1)?.number,
  };
}

export function* joinContinued(rows: Iterable<Row>): Generator<Row> {
  let card: Row | undefined;
  let further: Row[] = [];
  for (const row of rows) {
    if (card && continues(card, further, row)) {
      if (further.push(row) > MAX_WRITTEN_CELLS) throw faceTooLong(card.number);
    } else {
      if (card) yield withFurtherLines(card, further);
      [card, further] = [row, []];
    }
  }
  if (card) yield withFurtherLines(card, further);
}
