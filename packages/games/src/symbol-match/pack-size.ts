import type { Fix } from '@deckwright/deck';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Supply } from '../deck/deck';
import { at } from '../lists';
import { say } from './messages';
import { SYMBOLS_PER_CARD, symbolsNeeded } from './plane';

export function largestFilled(symbols: number): number | undefined {
  return SYMBOLS_PER_CARD.findLast((size) => symbolsNeeded(size) <= symbols);
}

/** More symbols than this are too small on a card of the usual size, and make too many cards. */
export const LARGEST_FIRST_SIZE = 8;

type NextPack = { more: number; nextCards: number; nextSize: number };

/** What some more words would give, unless the deck fills the largest pack. */
export function nextPack(symbols: number): NextPack | undefined {
  const nextSize = SYMBOLS_PER_CARD.find((size) => symbolsNeeded(size) > symbols);
  if (nextSize === undefined) return undefined;
  const nextCards = symbolsNeeded(nextSize);
  return { more: nextCards - symbols, nextCards, nextSize };
}

const sizeFix = (size: number): Fix =>
  optionFix(say.useSize({ size }), 'symbolMatch', { symbolsPerCard: size });

export function settleSize(symbols: number, supply: Supply, asked: number | undefined): number {
  const largest = largestFilled(symbols);
  const size = asked ?? largest ?? at(SYMBOLS_PER_CARD, 0);
  if (!SYMBOLS_PER_CARD.includes(size)) {
    const offered = [size - 1, size + 1].map((neighbour) => Math.min(neighbour, largest ?? 0));
    throw cannotDeal(
      say.noSuchPack({ size, smaller: size - 1, larger: size + 1 }),
      largest === undefined ? [] : [...new Set(offered)].map(sizeFix),
    );
  }
  const needed = symbolsNeeded(size);
  if (symbols >= needed) return size;
  const lack = { supply, size, needed, symbols, more: needed - symbols };
  if (largest === undefined) throw cannotDeal(say.tooFewSymbols(lack));
  throw cannotDeal(say.tooFewSymbolsForSize({ ...lack, largest, cards: symbolsNeeded(largest) }), [
    sizeFix(largest),
  ]);
}

export function settleCardCount(size: number, asked: number | undefined): number {
  const most = symbolsNeeded(size);
  if (asked === undefined || asked <= most) return asked ?? most;
  throw cannotDeal(say.tooManyCards({ size, count: most }), [
    optionFix(say.useCardCount({ count: most }), 'symbolMatch', { cardCount: most }),
  ]);
}
