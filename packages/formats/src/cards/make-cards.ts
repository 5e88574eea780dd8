import {
  isEmptyFace,
  runsOf,
  withTexAsFormulas,
  withWords,
  wordsWithinLimits,
} from '@deckwright/deck';
import type { ListFace } from '../deck';
import { unguardFormula } from '../export/write-csv';
import type { ImportedCard } from '../reading';
import { richCell, textOf } from '../table';
import { withoutLook } from './drop-look';
import type { Place } from './place-rows';

export interface PlacedCard extends Place {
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
    .map((place) => ({ ...place, card: makeCard(place, manner) }))
    .filter(({ card }) => !isEmptyFace(card.front) || !isEmptyFace(card.back));
  if (manner.keepsLook) return placed;
  const fronts = withoutLook(placed.map(({ card }) => card.front));
  const backs = withoutLook(placed.map(({ card }) => card.back));
  placed.forEach(({ card }, index) =>
    Object.assign(card, { front: fronts[index], back: backs[index] }),
  );
  return placed;
}

function makeCard({ row, roles }: Place, manner: Manner): ImportedCard {
  const unguarded = (text: string): string => (manner.isGuarded ? unguardFormula(text) : text);

  function makeFace(column: number | null, hintColumn: number | null): ListFace {
    const { text, html, picture = null } = richCell(row.cells[column ?? -1]);
    const hint = unguarded(textOf(row.cells[hintColumn ?? -1]));
    const face = withWords<ListFace>({ text, hint, picture }, { text: unguarded(text), html });
    // A word written in kana is its own reading, and may stand in that column alone.
    if (!manner.keepsHints && !picture && (hint === text || (text === '' && column !== null))) {
      return { ...face, text: hint, hint: '' };
    }
    if (!manner.convertTex) return face;
    return withWords(face, wordsWithinLimits(withTexAsFormulas(runsOf(face))));
  }

  const front = makeFace(roles.frontColumn, roles.frontHintColumn);
  const back = makeFace(roles.backColumn, roles.backHintColumn);
  // A picture often has a column or a field of its own.
  if (!front.picture && !back.picture && roles.backColumn !== null) {
    const alone = row.cells.find((cell) => typeof cell !== 'string' && cell.picture && !cell.text);
    back.picture = richCell(alone).picture ?? null;
  }
  return { row: row.number, front, back };
}
