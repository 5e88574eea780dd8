import { boxOf, centreOf, inset, type Mm, type Size } from '../lengths';
import { CARD_SIZES, type PrintOptions } from '../options';
import { circlePath, rectanglePath } from '../paths';

/** A card as it is once cut out. A round card's width and height are both its diameter. */
export interface CardShape extends Size {
  round?: boolean;
}

/** The custom size, else the named size, else the game's own; `landscape` swaps its sides. */
export function cardSizeOf(options: PrintOptions, gameSize: Size = CARD_SIZES.STANDARD): Size {
  const named = options.cardSize ? CARD_SIZES[options.cardSize] : gameSize;
  const width = options.cardWidth ?? named.width;
  const height = options.cardHeight ?? named.height;
  return options.landscape ? { width: height, height: width } : { width, height };
}

/** The card's edge as a path, moved outwards by `grow`. Grow it by the bleed for a background. */
export function cardOutline(card: CardShape, grow: Mm = 0): string {
  const box = inset(boxOf(card), -grow);
  return card.round ? circlePath(centreOf(box), box.width / 2) : rectanglePath(box);
}
