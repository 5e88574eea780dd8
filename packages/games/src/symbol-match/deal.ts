import { otherSide, symbolKey, type Side } from '@deckwright/deck';
import { SIDES_CHOSEN } from '../dealing/option-types';
import type { Assessment, Dealer, DealRequest, Dealt } from '../dealing/request';
import { SHARED_SIDE, type ClashPolicy } from '../deck/clashes';
import { originKey, type DealtFace, type Row } from '../deck/deck';
import { equalNumberWarnings } from '../deck/equal-numbers';
import { Selection } from '../deck/selection';
import { at } from '../lists';
import type { Content } from './content';
import { lookAlikeWarnings } from './look-alikes';
import { say } from './messages';
import type { Options } from './options';
import {
  LARGEST_FIRST_SIZE,
  largestFilled,
  nextPack,
  settleCardCount,
  settleSize,
} from './pack-size';
import { planeLines, SYMBOLS_PER_CARD, symbolsNeeded } from './plane';

export function select(
  rows: readonly Row[],
  sides: readonly Side[],
  clashes: ClashPolicy,
): Selection {
  const filled = new Selection(rows).having(...sides);
  const paired = sides.length === 2 ? filled.withoutClashes(SHARED_SIDE.claims, clashes) : filled;
  return paired.withoutRepeats((row) =>
    sides.map((side) => ({ pile: 'symbols', impression: [symbolKey(row[side])] })),
  );
}

export function deal(
  { rows, supply, options, clashes }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const sides = SIDES_CHOSEN[options.side];
  const usable = select(rows, sides, clashes);
  const symbolsPerCard = settleSize(usable.rows.length, supply, options.symbolsPerCard);
  const cardCount = settleCardCount(symbolsPerCard, options.cardCount);

  const symbols = chance.sample(usable.rows, symbolsNeeded(symbolsPerCard));
  // A symbol shows each of its sides in turn, so that it is seen as often one way as the other.
  const nextSide = symbols.map(() => at(sides, chance.below(sides.length)));
  const cards = chance.sample(planeLines(symbolsPerCard), cardCount).map((line) =>
    chance.shuffled(line).map((point) => {
      const side = at(nextSide, point);
      if (sides.length === 2) nextSide[point] = otherSide(side);
      return at(symbols, point)[side];
    }),
  );

  const shown = new Set(cards.flat().map(originKey));
  const shownOf = (row: Row): DealtFace[] =>
    [row.front, row.back].filter((face) => shown.has(originKey(face)));
  const dealt = { cards: cardCount, size: symbolsPerCard };
  const next = options.symbolsPerCard ? undefined : nextPack(usable.rows.length);
  const { rows: used, warnings } = usable.keeping(
    (row) => shownOf(row).length > 0,
    (dropped) =>
      next
        ? say.leftOutUntilNext({ ...dropped, ...dealt, ...next })
        : say.leftOutNoRoom({ ...dropped, ...dealt }),
  );
  const inDeckOrder = used.flatMap(shownOf);
  return {
    content: { cards: cards.map((card) => card.map(idOf)) },
    settled: { symbolsPerCard, cardCount },
    warnings: [
      ...warnings,
      ...lookAlikeWarnings(inDeckOrder),
      ...equalNumberWarnings([inDeckOrder]),
    ],
  };
}

export function assess(rows: readonly Row[]): Assessment {
  const symbols = select(rows, ['front'], 'REFUSE').rows.length;
  const size = Math.min(LARGEST_FIRST_SIZE, largestFilled(symbols) ?? at(SYMBOLS_PER_CARD, 0));
  const pack = { size, cards: symbolsNeeded(size) };
  if (symbols < pack.cards)
    return { ready: false, summary: say.needsWords({ ...pack, more: pack.cards - symbols }) };
  const next = nextPack(symbols);
  const hasSpare = next && symbols > pack.cards && size < LARGEST_FIRST_SIZE;
  return {
    ready: true,
    summary: hasSpare ? say.makesOrNext({ ...pack, ...next }) : say.makes(pack),
  };
}
