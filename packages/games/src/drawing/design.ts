import type {
  CardFrames,
  CardShape,
  FittedFace,
  Frame,
  Mm,
  Pen,
  PrintOptions,
  SilhouetteOf,
} from '@deckwright/layout';
import type { Deal } from '../dealing/deal';
import type { DealtFace } from '../deck/deck';
import type { Hand } from '../game';

/** All that a game draws with. */
export interface Studio<Options = unknown> extends Hand {
  deal: Deal;
  options: Options;
  print: PrintOptions;
  card: CardShape;
  /** The square that each card must leave free for the mark of its set; 0 with one set. */
  markSize: Mm;
  pen: Pen;
  silhouetteOf: SilhouetteOf;
}

/** How one face came out on one card. */
export interface Fit extends Omit<FittedFace, 'draw'> {
  face: DealtFace;
}

export interface Design {
  twoSided: boolean;
  /** `mark` is empty with one set. */
  draw(index: number, mark: Frame): CardFrames;
  /** Every face on a card that may deserve a warning. */
  fitsOn(index: number): Fit[];
  /** Where the game needs larger text than the usual 12 px. */
  smallestPoints?: number;
}
