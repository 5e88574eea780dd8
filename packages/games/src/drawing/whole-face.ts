import {
  boxOf,
  centreOf,
  placeCentred,
  type Decoration,
  type Frame,
  type Item,
  type Mm,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import { faceFitter } from './even-size';
import type { CardJob, Fit } from './job';
import { frameOf } from './shapes';

export interface WholeFace extends Fit {
  draw(mark: Frame): Frame;
}

export function markInCorner({ card, markSize }: CardJob, mark: Frame, padding: Mm): Item {
  const corner = padding + markSize / 2;
  return placeCentred(mark, { x: card.width - corner, y: card.height - corner });
}

/** Fits faces that each have a side of a card to themselves, with the mark of their set in a corner. */
export function wholeFaces(
  job: CardJob,
  faces: readonly DealtFace[],
  { items, padding }: Decoration,
  { turnable = false } = {},
): (face: DealtFace) => WholeFace {
  const { card, markSize } = job;
  // Room is kept above as well as below, so that the face stays centred.
  const height = card.height - 2 * markSize;
  const fitted = faceFitter(job, faces, { width: card.width, height, padding, turnable });
  return (face) => {
    const fit = fitted(face);
    return {
      ...fit,
      draw: (mark) =>
        frameOf(card, [
          ...items,
          placeCentred(fit.draw(), centreOf(boxOf(card))),
          markInCorner(job, mark, padding),
        ]),
    };
  };
}
