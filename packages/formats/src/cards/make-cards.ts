import {
  isEmptyFace,
  runsOf,
  SIDES,
  withTexAsFormulas,
  withWords,
  wordsWithinLimits,
} from '@deckwright/deck';
import type { ListFace } from '../deck';
import { unguardFormula } from '../export/write-csv';
import type { ImportedCard } from '../reading';
import { richCell, textOf, type Cell, type Row } from '../table';
import { withoutLook } from './drop-look';
import type { Place } from './place-rows';

/** What a column of readings or genders has for a word that has none. */
const NOTHING = /^(?:[-–—*?/]+|none|null|#?n\/a)$/i;

export interface PlacedCard {
  place: Place;
  card: ImportedCard;
}

interface Manner {
  /** Our CSV puts an apostrophe before what Excel would take for a formula. */
  isGuarded: boolean;
  keepsLook: boolean;
  /** Whether hints were meant as such, rather than taken from a column of readings. */
  keepsHints: boolean;
  convertTex: boolean;
}

/** A card for each place that holds anything. */
export function makeCards(places: Place[], manner: Manner): PlacedCard[] {
  const placed = places
    .filter(({ row }) => !row.unprintable)
    .map((place) => ({ place, card: makeCard(place, manner) }))
    .filter(({ card }) => !isEmptyFace(card.front) || !isEmptyFace(card.back));
  for (const side of manner.keepsLook ? [] : SIDES) {
    const faces = withoutLook(placed.map(({ card }) => card[side]));
    placed.forEach(({ card }, index) => (card[side] = faces[index] ?? card[side]));
  }
  return placed;
}

function makeCard({ row, roles }: Place, manner: Manner): ImportedCard {
  const front = makeFace(
    cellAt(row, roles.frontColumn),
    cellAt(row, roles.frontHintColumn),
    manner,
  );
  const answer = cellAt(row, roles.backColumn);
  // A line for pupils to write on is no answer.
  const isBlank = !manner.keepsHints && /^_{3,}$/.test(textOf(answer));
  const back = makeFace(isBlank ? '' : answer, cellAt(row, roles.backHintColumn), manner);
  // A picture often has a column or a field of its own.
  if (!front.picture && !back.picture && roles.backColumn !== null) {
    const alone = row.cells.find((cell) => typeof cell !== 'string' && cell.picture && !cell.text);
    back.picture = richCell(alone).picture ?? null;
  }
  return { row: row.number, front, back };
}

function cellAt({ cells }: Row, column: number | null): Cell | undefined {
  return column === null ? undefined : (cells[column] ?? '');
}

function makeFace(cell: Cell | undefined, hintCell: Cell | undefined, manner: Manner): ListFace {
  const { text, html, picture = null, reading = '' } = richCell(cell);
  const hint =
    (manner.keepsHints ? textOf(hintCell) : textOf(hintCell).replace(NOTHING, '')) || reading;
  if (manner.isGuarded)
    return withTex({ text: unguardFormula(text), hint: unguardFormula(hint), picture }, manner);
  // A word written in kana is its own reading, and may stand in that column alone.
  const isItsReading = hint !== '' && (hint === text || (cell === '' && !picture));
  if (isItsReading && !manner.keepsHints) return { text: hint, hint: '', picture };
  return withTex(
    html === undefined ? { text, hint, picture } : { text, html, hint, picture },
    manner,
  );
}

function withTex(face: ListFace, { convertTex }: Manner): ListFace {
  return convertTex ? withWords(face, wordsWithinLimits(withTexAsFormulas(runsOf(face)))) : face;
}
