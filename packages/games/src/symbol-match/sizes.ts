import { MM_PER_PT, MM_PER_PX } from '@deckwright/layout';
import type { Chance } from '../dealing/chance';
import type { Piece } from './packing/body';
import { GAP } from './packing/contacts';
import type { Room } from './packing/room';
import type { CardSymbol } from './symbol';

export const SMALLEST_POINTS = 10;
/** A picture's greatest width, at its smallest in mm and at its largest as a part of the card's. */
const SMALLEST_PICTURE = 7;
const LARGEST_PICTURE = 0.7;
/** The largest symbol on a card over the smallest. Words vary in length already. */
const PICTURE_RANGE = 1.95;
const WORD_RANGE = 1.7;

/**
 * For each card, a step from 0 (smallest) to 1 (largest) for each of its symbols. Those that have
 * been small so far get the large steps, so that no symbol is always the small one.
 */
export function dealSteps<T>(cards: T[][], chance: Chance): number[][] {
  const surplus = new Map<T, number>();
  return cards.map((symbols) => {
    const ranked = symbols
      .map((symbol) => ({ symbol, claim: chance.fraction() - (surplus.get(symbol) ?? 0) }))
      .sort((a, b) => a.claim - b.claim)
      .map(({ symbol }) => symbol);
    return symbols.map((symbol) => {
      const step = ranked.indexOf(symbol) / (symbols.length - 1);
      surplus.set(symbol, (surplus.get(symbol) ?? 0) + step - 0.5);
      return step;
    });
  });
}

/** The scale at which a symbol is just large enough to read or to recognise. */
export function legibleScale({ fontSize, cell, outline }: CardSymbol): number {
  if (fontSize === null) return SMALLEST_PICTURE / outline.length;
  return (cell * SMALLEST_POINTS * MM_PER_PT) / (fontSize * MM_PER_PX);
}

export function largestScale({ fontSize, outline }: CardSymbol, room: Room): number {
  return (room.span * (fontSize === null ? LARGEST_PICTURE : 0.93)) / outline.length;
}

/** The part of the room that a symbol takes at a scale, with its half of the gap round it. */
export function footprint({ outline }: CardSymbol, scale: number, room: Room): number {
  return (outline.area * scale ** 2 + 1.3 * GAP * outline.length * scale) / room.area;
}

/** Past this much of the room, symbols cannot all be held at their legible size. */
const FULLEST = 0.68;

export function piecesOf(symbols: CardSymbol[], steps: number[], room: Room): Piece[] {
  const wanted = symbols.map((symbol) => {
    const most = largestScale(symbol, room);
    const least = Math.min(legibleScale(symbol), most);
    return { symbol, most, least, taken: footprint(symbol, least, room) };
  });
  const crowding = wanted.reduce((sum, { taken }) => sum + taken, 0) / FULLEST;
  return wanted.map(({ symbol: { outline, fontSize }, most, least }, index) => {
    // How large a shape looks lies between how much it covers and how far it stretches.
    const looks = outline.area ** 0.35 * outline.length ** 0.3;
    const range = fontSize === null ? PICTURE_RANGE : WORD_RANGE;
    const share = range ** ((steps[index] ?? 0) - 0.5) / looks;
    return { outline, share, most, least: least / Math.sqrt(Math.max(1, crowding)) };
  });
}
