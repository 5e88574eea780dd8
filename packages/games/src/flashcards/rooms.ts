import {
  boxOf,
  inset,
  linePath,
  type Box,
  type Item,
  type Mm,
  type Size,
} from '@deckwright/layout';
import { HAIRLINE, splitDown, stroked } from '../drawing/shapes';

export type Room = Box & { padding: Mm };

/** How a side of a card is shared among its faces. */
export interface Rooms {
  rooms: Room[];
  dividers: Item[];
}

/** The first face's part of the height. */
const FIRST_PART = { words: 0.6, picture: 0.72 };
/** On a card this many times wider than tall, two faces lie side by side. */
const STRIP = 2.5;
const CLEARANCE: Mm = 1;

/** `reserved` is kept free for what is in the corners: above as well as below, to stay centred. */
export function roomsOn(
  card: Size,
  padding: Mm,
  reserved: Mm,
): Record<'alone' | 'words' | 'picture', Rooms> {
  const whole = { x: 0, y: reserved, width: card.width, height: card.height - 2 * reserved };
  const safe = inset(boxOf(card), padding);
  const shared = { ...safe, height: safe.height - reserved };
  const halves = (first: keyof typeof FIRST_PART): Rooms => {
    const isStrip = card.width > STRIP * card.height;
    const width = shared.width * (first === 'picture' ? 0.3 : 0.5);
    const [one, other] = isStrip
      ? [
          { ...shared, width },
          { ...shared, x: shared.x + width, width: shared.width - width },
        ]
      : splitDown(shared, shared.height * FIRST_PART[first]);
    const along = (part: number) =>
      isStrip
        ? { x: other.x, y: other.y + part * other.height }
        : { x: other.x + part * other.width, y: other.y };
    return {
      rooms: [one, other].map((box) => ({ ...box, padding: CLEARANCE })),
      dividers: first === 'words' ? [stroked(linePath(along(0.2), along(0.8)), HAIRLINE, 0.3)] : [],
    };
  };
  return {
    alone: { rooms: [{ ...whole, padding }], dividers: [] },
    words: halves('words'),
    picture: halves('picture'),
  };
}
