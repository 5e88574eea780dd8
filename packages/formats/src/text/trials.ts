// The ways in which a list could be divided, each tried on its first lines.
import { profileColumns, type Profile } from '../guessing/columns';
import { isASignpost, isMarkedHeading, isRule, namesASection } from '../guessing/headings';
import { findOtherRows } from '../guessing/other-rows';
import type { Weighed } from '../guessing/weigh';
import { firstOf, matching } from '../measures';
import { filledCells, isLine, textOf, type Row } from '../table';
import { divide, linesIn, sampleLines, SIDES_ON_LINES, type Undivided } from './divide';
import { guessPairing } from './line-pairs/guess-pairing';
import { pairLines } from './line-pairs/pair-lines';
import { outlineOf, SAMPLE_LINES } from '../lines';
import type { Separators } from './one-line';
import { ownSeparator, SEPARATORS } from './separators';

/** Fewer than the cells that a row may have, so that no trial is refused. */
export const SAMPLE_CHARACTERS = 19_000;
/** Less than for a tab alone, since it is tried only where every block fits. */
const LEAST_FOR_BLOCKS = -0.4;

export interface Trial extends Separators {
  /** The part of the lines that it must divide, to be likelier than one column. */
  least: number;
  isPasted: boolean;
  lines: Row[];
  rows: Row[];
  /** The rows that should be cards: no headings, and only the items where there is a list. */
  cards: Row[];
  /** The cells, as they were cut, of those that it divides. */
  divided: string[][];
  columns: Profile[];
  /** Those of the cards that look like examples or remarks on the card above. */
  notes: Row[];
}

/** The start of the list, in whole lines. */
export function startOf(list: Undivided): Undivided {
  if ('rows' in list) return { rows: list.rows.slice(0, SAMPLE_LINES) };
  if (list.text.length <= SAMPLE_CHARACTERS) return list;
  const end = list.text.lastIndexOf('\n', SAMPLE_CHARACTERS);
  return { ...list, text: list.text.slice(0, end > 0 ? end : SAMPLE_CHARACTERS) };
}

function tryOut(list: Undivided, separators: Separators, least: number): Trial {
  const { columnSeparator, rowSeparator } = separators;
  const lines = sampleLines(list, columnSeparator, rowSeparator.replace('\n\n', '\n')).sample;
  const rows = firstOf(SAMPLE_LINES, divide(list, separators, true));
  return { ...separators, least, ...examine(list, lines, rows) };
}

function examine(
  list: Undivided,
  lines: Row[],
  rows: Row[],
): Omit<Trial, keyof Separators | 'least'> {
  const isWide = (row: Row): boolean =>
    filledCells(row).filter((text) => /\S/.test(text)).length > 1;
  const isHeading = (row: Row, index: number): boolean => {
    const text = textOf(row.cells[0]);
    const isTitle = index === 0 && rows.length > 2;
    return (
      row.kind === 'HEADING' ||
      (!isWide(row) &&
        (isTitle ||
          isMarkedHeading(text) ||
          namesASection(text) ||
          isASignpost(text) ||
          isRule(text)))
    );
  };
  const body = rows.filter((row, index) => !isHeading(row, index));
  const items = body.filter(({ kind }) => kind === 'ITEM');
  const cards = items.length > 0.3 * body.length ? items : body;
  const divided = cards.filter(isWide).map(({ cells }) => cells.map(textOf));
  const columns = profileColumns(
    divided.map((cells, number) => ({
      number,
      cells: cells.slice(0, 2).map((cell) => cell.trim()),
    })),
  );
  const isPasted = 'rows' in list || list.isPasted;
  const others =
    divided.length > 1 && (rows.some(isLine) || divided.length < 0.9 * cards.length)
      ? findOtherRows(rows, null)
      : undefined;
  const notes = cards.filter((row) => others?.has(row));
  return { isPasted, lines, rows, cards, divided, columns, notes };
}

/** With each back below its front, which is weighed by evidence of its own. */
export function trialOfLinePairs(list: Undivided): Weighed<Trial>[] {
  const lines = sampleLines(list, '\n').sample;
  const best = guessPairing(lines);
  if (!best) return [];
  const rows = [...pairLines(lines, best.guess)];
  return [
    { guess: { ...SIDES_ON_LINES, least: 0, ...examine(list, lines, rows) }, score: best.score },
  ];
}

export function trialsOf(list: Undivided, rowSeparator: string | undefined): Trial[] {
  const written = firstOf(SAMPLE_LINES, linesIn(list, rowSeparator));
  const lines = sampleLines(list, '\n', rowSeparator).sample;
  const texts = [...new Set([...written, ...lines])].map(({ cells }) => outlineOf(cells[0]));
  const present = SEPARATORS.filter(({ sign, spellings }) =>
    texts.some((text) => text.includes(sign) || spellings?.some((one) => one.test(text))),
  );
  const trials = [{ sign: '', least: 0 }, ...present, ownSeparator(texts)].flatMap((one) =>
    one
      ? tryOut(list, { columnSeparator: one.sign, rowSeparator: rowSeparator ?? '\n' }, one.least)
      : [],
  );
  // Quizlet can put an empty line between cards, so that an answer may have several lines.
  if (rowSeparator === undefined && 'text' in list && hasTabbedBlocks(list.text)) {
    trials.push(tryOut(list, { columnSeparator: '\t', rowSeparator: '\n\n' }, LEAST_FOR_BLOCKS));
  }
  return trials.filter(
    ({ columnSeparator, divided }) => columnSeparator === '' || divided.length > 0,
  );
}

function hasTabbedBlocks(text: string): boolean {
  const blocks = text.trim().split(/\n\n+/);
  const startsWithItsOnlyTab = /^[^\t\n]*\t(?!")[^\t]*$/;
  return (
    blocks.length > 1 && matching(blocks, startsWithItsOnlyTab) === 1 && matching(blocks, /\n/) > 0
  );
}
