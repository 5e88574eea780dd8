import { isEmptyFace, otherSide, SIDES, type Refusal, type Side } from '@deckwright/deck';
import { drawSide, SIDES_CHOSEN } from '../dealing/option-types';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt } from '../dealing/request';
import { filledSides, SHARED_SIDE, type ClashPolicy } from '../deck/clashes';
import type { Row } from '../deck/deck';
import { equalNumberWarnings } from '../deck/equal-numbers';
import { Selection } from '../deck/selection';
import type { Card, Content } from './content';
import { say } from './messages';
import type { Options } from './options';

const hasAFace = (row: Row): boolean => filledSides(row).length > 0;
const hasBothFaces = (row: Row): boolean => filledSides(row).length === SIDES.length;

function select(rows: readonly Row[], sides: readonly Side[], clashes: ClashPolicy): Selection {
  const filled = new Selection(rows).keeping(hasAFace, say.leftOutEmpty);
  return (sides.length === 1 ? filled.having(...sides) : filled).withoutClashes(
    (row) => SHARED_SIDE.claims(row).filter(({ pile }) => sides.some((side) => side === pile)),
    clashes,
    { mayKeep: true },
  );
}

function nothingToPrint({ rows, supply, options }: DealRequest<Options>): Refusal {
  if (!rows.some(hasAFace)) return cannotDeal(say.nothingToPrint({ supply }));
  const firstSide = options.firstSide === 'FRONT' ? 'BACK' : 'FRONT';
  return cannotDeal(say.emptySide(), [
    optionFix(say.printOtherSide(), 'flashcards', { firstSide }),
  ]);
}

export function deal(
  request: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const { shuffle, firstSide, layout } = request.options;
  const sides = layout === 'ONE_SIDE' ? SIDES_CHOSEN[firstSide] : SIDES;
  const { rows: usable, warnings } = select(request.rows, sides, request.clashes);
  if (usable.length === 0) throw nothingToPrint(request);
  const ordered = shuffle ? chance.shuffled(usable) : usable;
  const cards = ordered.map((row): Card => {
    const side = drawSide(firstSide, chance);
    const [first, second] = [row[side], row[otherSide(side)]];
    if (layout === 'ONE_SIDE') return { front: idOf(isEmptyFace(first) ? second : first) };
    return { front: idOf(first), back: idOf(second) };
  });
  const piles = sides.map((side) => ordered.map((row) => row[side]));
  if (firstSide === 'BACK') piles.reverse();
  return {
    content: { cards },
    // The other side of every sheet would be empty boxes.
    settled: layout === 'TWO_SIDED' && !usable.some(hasBothFaces) ? { layout: 'ONE_SIDE' } : {},
    warnings: [...warnings, ...equalNumberWarnings(piles)],
  };
}

export function assess(rows: readonly Row[]): Assessment {
  const count = rows.filter(hasAFace).length;
  if (count === 0) return { ready: false, summary: say.needsACard() };
  const makes = rows.some(hasBothFaces) ? say.makes : say.makesOneSided;
  return { ready: true, summary: makes({ count }) };
}
