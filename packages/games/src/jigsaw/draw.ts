import { circlePath, place, placeCentred, SAFE_MARGIN } from '@deckwright/layout';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { Layout, PrintJob } from '../drawing/job';
import { filled, frameOf, WHITE } from '../drawing/shapes';
import { at } from '../lists';
import type { Content } from './content';
import { drawKey } from './draw-key';
import { drawFaces, drawGround, edgeFitter, type EdgeFitter } from './draw-piece';
import type { Options } from './options';
import { pieceShape, planPiece, roomySide, sidesOf, type Plan } from './plan';

function design(job: PrintJob<Options, Content>, plan: Plan, fit: EdgeFitter): CardDesign {
  const { pieces } = job.content;
  const { card, centre, hub } = plan;
  return {
    cardCount: pieces.length,
    twoSided: false,
    smallestPoints: Math.min(10, job.print.fontSize * 0.75),
    draw: (index, { mark }) => {
      const piece = at(pieces, index);
      const items = [
        ...drawGround(piece, plan, SAFE_MARGIN + 0.2, job.faceAt),
        ...drawFaces(piece, plan, fit),
      ];
      const marked = [filled(circlePath(centre, hub + 0.1), WHITE), placeCentred(mark, centre)];
      return {
        front: frameOf(card, [
          place(frameOf(card, items), centre),
          ...(job.sets > 1 ? marked : []),
        ]),
      };
    },
    fits: () => pieces.flatMap(({ edges }) => edges.filter((id) => id !== null).map(fit)),
  };
}

export function layOut(job: PrintJob<Options, Content>): Promise<Layout> {
  const [sides, usual] = [sidesOf(job.content), roomySide(job)];
  const plan = planPiece(sides, pieceShape(job.print, sides, usual).width, job.sets > 1);
  const fit = edgeFitter(job, plan);
  return imposeCards(job, {
    shape: (print) => pieceShape(print, sides, usual),
    design: () => design(job, plan, fit),
    sharesCuts: true,
    key: () => drawKey(job, planPiece(sides, usual, false)),
  });
}
