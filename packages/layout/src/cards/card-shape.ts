import { boxOf, centreOf, inset, type Mm, type Point, type Size } from '../lengths';
import { CARD_SIZES, type PrintOptions } from '../options';
import { circlePath, polygonPath, rectanglePath } from '../paths';
import { isPagePart, sizeOfPagePart } from './page-parts';

/**
 * The line to cut along, where that is not the card's box: the circle in a square box, or the
 * corners of a polygon, clockwise and as parts of the box's width and height.
 */
export type CardOutline = 'circle' | readonly Point[];

/** A card as it is once cut out. */
export interface CardShape extends Size {
  outline?: CardOutline;
}

function namedSize(options: PrintOptions): Size | undefined {
  const { cardSize } = options;
  return isPagePart(cardSize)
    ? sizeOfPagePart(cardSize, options)
    : cardSize && CARD_SIZES[cardSize];
}

/** The custom size, else the named size, else the game's own; `landscape` swaps its sides. */
export function cardSizeOf(options: PrintOptions, gameSize: Size = CARD_SIZES.STANDARD): Size {
  const named = namedSize(options) ?? gameSize;
  const width = options.cardWidth ?? named.width;
  const height = options.cardHeight ?? named.height;
  return options.landscape ? { width: height, height: width } : { width, height };
}

/** The card's edge as a path, moved outwards by `grow`. Grow it by the bleed for a background. */
export function cardOutline(card: CardShape, grow: Mm = 0): string {
  const box = inset(boxOf(card), -grow);
  if (!card.outline) return rectanglePath(box);
  if (card.outline === 'circle') return circlePath(centreOf(box), box.width / 2);
  const corners = card.outline.map(({ x, y }) => ({ x: x * card.width, y: y * card.height }));
  return polygonPath(grown(corners, grow));
}

/** A line `distance` inside the card's edge. A rectangle's has rounded corners. */
export function innerOutline(card: CardShape, distance: Mm, cornerRadius: Mm): string {
  return card.outline
    ? cardOutline(card, -distance)
    : rectanglePath(inset(boxOf(card), distance), cornerRadius);
}

/** The card as it looks when it is turned over. */
export function fromBehind(card: CardShape): CardShape {
  if (typeof card.outline !== 'object') return card;
  return { ...card, outline: card.outline.map(({ x, y }) => ({ x: 1 - x, y })).reverse() };
}

/** Moves every edge outwards, and each corner to where its two edges then meet. */
function grown(corners: Point[], distance: Mm): Point[] {
  const outwards = (from: Point, to: Point): Point => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  };
  return corners.map((corner, index) => {
    const before = outwards(corners.at(index - 1) ?? corner, corner);
    const after = outwards(corner, corners[(index + 1) % corners.length] ?? corner);
    const reach = distance / (1 + before.x * after.x + before.y * after.y);
    return {
      x: corner.x + reach * (before.x + after.x),
      y: corner.y + reach * (before.y + after.y),
    };
  });
}
