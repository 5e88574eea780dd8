import { firstOf } from '../measures';
import { isLine, type Row } from '../table';
import { joinContinued } from './continued-lines';
import { closedUp, readDelimited } from './delimited';
import { guessPairing } from './line-pairs/guess-pairing';
import { findHeadwordLevel, withHeadword } from './headwords';
import { pairLines } from './line-pairs/pair-lines';
import { countUpToGap } from './line-pairs/turns';
import { linesOf } from '../lines';
import { findMarkers, LEAST_MARKED, withoutMarker } from './list-markers';
import type { Separators } from './one-line';
import { separatorOf } from './separators';
import { splitRows } from './split-rows';
import { countCuts, divideLine } from './typed-lines';

export const SAMPLE_LINES = 120;
export const ONE_COLUMN: Separators = { columnSeparator: '', rowSeparator: '\n' };
export const SIDES_ON_LINES: Separators = { columnSeparator: '\n', rowSeparator: '\n\n' };

/** A list that is yet to be divided: text with LF line ends, or the rows of a document. */
export type Undivided = { text: string; isPasted: boolean; mayTidy: boolean } | { rows: Row[] };

export function linesIn(list: Undivided, rowSeparator = '\n'): Iterable<Row> {
  return 'rows' in list ? list.rows : linesOf(list.text, rowSeparator);
}

/**
 * The list's rows and cells, as these separators give them. A trial takes them strictly, so that
 * no separator gets the credit for another's lines.
 */
export function* divide(list: Undivided, separators: Separators, isTrial = false): Generator<Row> {
  const { columnSeparator: sign } = separators;
  const hasSidesOnLines = sign === '\n' && separators.rowSeparator === '\n\n';
  const rowSeparator = hasSidesOnLines ? '\n' : separators.rowSeparator;
  const separator = separatorOf(sign);
  const written = firstOf(SAMPLE_LINES, linesIn(list, rowSeparator));
  const markers = findMarkers(written, LEAST_MARKED[separator.spellings ? 'typed' : 'other']);
  const [marker] = markers;
  const sample = written.map((row) => withoutMarker(row, markers));
  function* lines(): Generator<Row> {
    for (const row of linesIn(list, rowSeparator)) yield withoutMarker(row, markers);
  }

  if (hasSidesOnLines) {
    // Whether the lines come out even tells a title from a first front, so the sample must show that.
    const isOdd = sample.length === SAMPLE_LINES && countUpToGap(linesIn(list)) % 2 === 1;
    const pairing = guessPairing(isOdd ? sample.slice(0, -1) : sample)?.guess;
    return yield* pairing ? pairLines(lines(), pairing) : lines();
  }
  if ('text' in list && rowSeparator === '\n') {
    if (sign !== '' && !separator.spellings) {
      return yield* readDelimited({ ...list, separator: sign, marker });
    }
    if (sign === '' && !marker && !list.text.includes('\t')) return yield* oneColumn(list);
  }
  const most = rowSeparator === '\n' ? countCuts(sample, separator) : 1;
  const level = findHeadwordLevel(sample, (row) => divideLine(row, separator, 1, false));
  function* divided(): Generator<Row> {
    for (const line of lines()) {
      const row = level === undefined ? line : withHeadword(line, level);
      yield isLine(row) ? divideLine(row, separator, most, !isTrial) : row;
    }
  }
  yield* joinContinued(sign === '\t' ? closedUp(divided) : divided());
}

/** A spreadsheet quotes the cells of a single column too. */
function* oneColumn(list: { text: string; isPasted: boolean }): Generator<Row> {
  let number = 0;
  for (const cells of splitRows(list.text, '\t', list.isPasted ? 'WHERE_NEEDED' : 'ANY')) {
    yield { number: ++number, cells };
  }
}
