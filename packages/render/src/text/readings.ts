import type { Em } from '@deckwright/layout';
import type { Figure, PlacedPiece } from './pieces';

/** A reading, and the offsets of its characters. */
export interface PlacedReading {
  figure: Figure;
  start: number;
  end: number;
  /** Added on either side of characters that are narrower than their reading. */
  padding: Em;
}

export function placeReadings(
  pieces: readonly PlacedPiece[],
  widthOf: (start: number, end: number) => Em,
): PlacedReading[] {
  const bases = new Map<Figure, { start: number; end: number }>();
  for (const { reading, start, end } of pieces)
    if (reading) bases.set(reading, { start: bases.get(reading)?.start ?? start, end });
  return Array.from(bases, ([figure, { start, end }]) => {
    const padding = Math.max(0, (figure.width - widthOf(start, end)) / 2);
    return { figure, start, end, padding };
  });
}
