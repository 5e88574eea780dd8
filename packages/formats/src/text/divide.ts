import { MAX_ROWS } from '../limits';
import { firstOf, matching } from '../measures';
import { addRow, isLine, isWide, type Row } from '../table';
import { joinContinued } from './continued-lines';
import { closedUp, readDelimited } from './delimited';
import { guessPairing } from './line-pairs/guess-pairing';
import { findHeadwordLevel, withHeadword } from './headwords';
import { pairLines } from './line-pairs/pair-lines';
import { lineOf, linesOf, SAMPLE_LINES } from '../lines';
import { findMarkers, LEAST_MARKED, withoutMarker } from './list-markers';
import type { Separators } from './one-line';
import { separatorOf } from './separators';
import { splitRows } from './split-rows';
import { divideLine, typingOf } from './typed-lines';

export const ONE_COLUMN: Separators = { columnSeparator: '', rowSeparator: '\n' };
export const SIDES_ON_LINES: Separators = { columnSeparator: '\n', rowSeparator: '\n\n' };

/** A list that is yet to be divided: text with LF line ends, or the rows of a document. */
export type Undivided = { text: string; isPasted: boolean; mayTidy: boolean } | { rows: Row[] };

export function linesIn(list: Undivided, rowSeparator = '\n'): Iterable<Row> {
  return 'rows' in list ? list.rows : linesOf(list.text, rowSeparator);
}

/** The first lines, and the bullets or numbers that they have if this sign divides them. */
export function sampleLines(
  list: Undivided,
  sign: string,
  rowSeparator?: string,
): { sample: Row[]; markers: RegExp[] } {
  const separator = separatorOf(sign);
  const written = firstOf(SAMPLE_LINES, linesIn(list, rowSeparator));
  const areAllNumbered = matching(written.map(lineOf), /^\d/) > 0.7;
  const isACard = (text: string): boolean =>
    sign === '\n'
      ? !areAllNumbered
      : sign !== '(' && isWide(divideLine({ number: 0, cells: [text] }, { separator, most: 1 }));
  const markers = findMarkers(written, LEAST_MARKED[sign === '' ? 'words' : 'cards'], isACard);
  return { sample: written.map((row) => withoutMarker(row, markers)), markers };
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
  const { sample, markers } = sampleLines(list, sign, rowSeparator);
  function* lines(): Generator<Row> {
    for (const row of linesIn(list, rowSeparator)) yield withoutMarker(row, markers);
  }

  if (hasSidesOnLines) {
    const pairing = guessPairing(sample)?.guess;
    if (!pairing) return yield* lines();
    const whole = pairing.forAll?.(firstOf(2 * MAX_ROWS, lines()));
    return yield* pairLines(lines(), { ...pairing, ...whole });
  }
  if ('text' in list && rowSeparator === '\n') {
    if (sign !== '' && !separator.spellings) {
      return yield* readDelimited({ ...list, separator: sign, markers });
    }
    if (sign === '' && markers.length === 0 && !list.text.includes('\t'))
      return yield* oneColumn(list);
  }
  const typing = typingOf(sample, separator);
  const manner = {
    ...typing,
    ...(rowSeparator !== '\n' && { most: 1 }),
    ...(isTrial && { lastResorts: undefined }),
  };
  const level = findHeadwordLevel(sample, (row) => divideLine(row, { separator, most: 1 }));
  function* divided(): Generator<Row> {
    for (const line of lines()) {
      const row = level === undefined ? line : withHeadword(line, level);
      yield isLine(row) ? divideLine(row, manner) : row;
    }
  }
  yield* joinContinued(sign === '\t' ? closedUp(divided) : divided());
}

export function collectRows(list: Undivided, separators: Separators): Row[] {
  const rows: Row[] = [];
  for (const row of divide(list, separators)) addRow(rows, row);
  return rows;
}

/** A spreadsheet quotes the cells of a single column too. */
function* oneColumn(list: { text: string; isPasted: boolean }): Generator<Row> {
  let number = 0;
  for (const cells of splitRows(list.text, '\t', list.isPasted ? 'WHERE_NEEDED' : 'ANY')) {
    yield { number: ++number, cells };
  }
}
