import { isBlank, SIDES } from '@deckwright/deck';
import { CARD_SIZES, isIllustrated, type CardSize } from '@deckwright/layout';
import type { Suggestion } from '../dealing/request';
import type { Row } from '../deck/deck';
import type { Options } from './options';

/** The characters that an eighth of a page holds at about 12 pt. */
const LONG_FACE = 300;
/** A few long cards are no reason to double the paper. */
const SOME = 0.2;
const MOST = 0.5;

function sizeFor(rows: readonly Row[]): CardSize {
  const partWith = (has: (face: Row['front']) => boolean): number =>
    rows.filter((row) => SIDES.some((side) => has(row[side]))).length / rows.length;
  if (partWith(({ text, hint }) => text.length + hint.length / 2 > LONG_FACE) > SOME) {
    return 'QUARTER_PAGE';
  }
  // Words lie along a wide card, and a picture over its caption needs a tall one.
  const captioned = partWith(
    (face) => isIllustrated(face, CARD_SIZES.POKER) && !isBlank(face.text),
  );
  return captioned > MOST ? 'POKER' : 'EIGHTH_PAGE';
}

export function suggest(rows: readonly Row[]): Suggestion<Options> {
  return { print: { cardSize: sizeFor(rows), packing: 'DENSE', style: 'BORDER', fillCard: true } };
}
