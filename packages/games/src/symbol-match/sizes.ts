import { MM_PER_PT, MM_PER_PX } from '@deckwright/layout';
import type { Chance } from '../dealing/chance';
import { at, range } from '../lists';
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
/** Long thin words leave holes that only a neighbour's growth can fill. */
const PICTURE_LEEWAY = 1.1;
const WORD_LEEWAY = 1.4;

/**
 * For each card, a step from 0 (smallest) to 1 (largest) for each of its symbols. A step goes to the
 * symbol that has had it least, the extremes first, so that no symbol is always the small one.
 */
export function dealSteps<T>(cards: T[][], chance: Chance): number[][] {
  const count = at(cards, 0).length;
  const steps = range(count)
    .map((rank) => ({ step: rank / (count - 1), turns: new Map<T, number>() }))
    .sort((a, b) => Math.abs(b.step - 0.5) - Math.abs(a.step - 0.5));
  return cards.map((symbols) => {
    const dealt = symbols.map(() => 0);
    const waiting = chance.shuffled(symbols);
    for (const { step, turns } of steps) {
      const turnsOf = (symbol: T): number => turns.get(symbol) ?? 0;
      const symbol = waiting.sort((a, b) => turnsOf(b) - turnsOf(a)).pop() as T;
      turns.set(symbol, turnsOf(symbol) + 1);
      dealt[symbols.indexOf(symbol)] = step;
    }
    return dealt;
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

/** The part of the room that symbols take at their legible size, each with half a gap round it. */
export function crowding(symbols: CardSymbol[], room: Room): number {
  const areas = symbols.map((symbol) => {
    const { area, length } = symbol.outline;
    const scale = Math.min(legibleScale(symbol), largestScale(symbol, room));
    return area * scale ** 2 + 1.3 * GAP * length * scale;
  });
  return areas.reduce((sum, area) => sum + area) / room.area;
}

/** Past this much crowding, symbols cannot all be legible. */
const FULLEST = 0.72;

export function piecesOf(symbols: CardSymbol[], steps: number[], room: Room): Piece[] {
  const isOverfull = crowding(symbols, room) > FULLEST;
  return symbols.map((symbol, index) => {
    const { outline, fontSize } = symbol;
    const [legible, most] = [legibleScale(symbol), largestScale(symbol, room)];
    // With no room for variety, all fall short of legible by the same part.
    if (isOverfull)
      return { outline, share: Math.min(legible, most), leeway: PICTURE_LEEWAY, least: 0, most };
    // How large a shape looks lies between how much it covers and how far it stretches.
    const looks = outline.area ** 0.35 * outline.length ** 0.3;
    const spread = fontSize === null ? PICTURE_RANGE : WORD_RANGE;
    const share = spread ** (at(steps, index) - 0.5) / looks;
    const leeway = fontSize === null ? PICTURE_LEEWAY : WORD_LEEWAY;
    return { outline, share, leeway, least: legible <= most ? legible : 0.7 * most, most };
  });
}
