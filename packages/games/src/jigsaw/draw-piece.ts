import { circlePath, placeCentred, polygonPath, type Item, type Mm } from '@deckwright/layout';
import type { FaceId } from '../dealing/face-list';
import type { DealtFace } from '../deck/deck';
import type { PrintJob } from '../drawing/job';
import { filled, HUES, stroked } from '../drawing/shapes';
import type { Content, Piece } from './content';
import { fitEdgeUpTo, readableSize, type EdgeFit } from './fit-edge';
import type { Options } from './options';
import { facesOn, TEXT_DEPTH, type Plan } from './plan';

/** A front always meets a back, so blue always meets yellow, and grey meets white on a copy. */
const TINTS = { front: '#d9eafa', back: '#fff6d6', blank: '#f7f7f7' } as const;
export const OUTLINE = HUES.navy.strong;

/** Short words as large as the wedge allows would crowd it. */
const LARGEST_PART = 0.3;

/** A face that needs less than this part of the largest size shrinks alone. */
const OUTLIER = 0.7;

export type EdgeFitter = (id: FaceId) => EdgeFit;

/** One size for all edges: the largest that all but the outliers can have. */
export function edgeFitter(job: PrintJob<Options, Content>, { side, wedge }: Plan): EdgeFitter {
  const readable = Math.max(...facesOn(job).map(readableSize));
  const most = Math.min(job.print.fontSize, Math.max(readable, Math.round(side * LARGEST_PART)));
  const least = Math.max(Math.min(most, readable), Math.round(OUTLIER * most));
  let even: number | undefined;
  const evenSize = (): number =>
    facesOn(job).reduce((size, face) => {
      const { fontSize, pictureSize } = fitEdgeUpTo(job, face, wedge, size);
      const own = pictureSize === null ? (fontSize ?? size) : size;
      return Math.max(own, least);
    }, most);
  const fits: EdgeFit[] = [];
  return (id) => (fits[id] ??= fitEdgeUpTo(job, job.faceAt(id), wedge, (even ??= evenSize())));
}

/** Turns what is drawn for the bottom edge, about the piece's centre, to each edge in turn. */
function alongEdges({ edges }: Piece, draw: (id: FaceId | null) => Item[]): Item[] {
  return edges.map((id, edge) =>
    placeCentred(
      { width: 0, height: 0, items: draw(id) },
      { x: 0, y: 0 },
      (360 * edge) / edges.length,
    ),
  );
}

/** The wedges of a piece, about its centre, as far as `margin` from its cut. */
export function drawGround(
  piece: Piece,
  plan: Plan,
  margin: Mm,
  faceAt: (id: FaceId) => DealtFace,
): Item[] {
  const y = plan.reach - margin;
  const x = (y * plan.wedge.taper) / 2;
  const wedge = polygonPath([
    { x: 0, y: 0 },
    { x, y },
    { x: -x, y },
  ]);
  const corners = piece.edges.map((_, edge) => {
    const angle = (2 * Math.PI * edge) / plan.sides;
    return {
      x: x * Math.cos(angle) - y * Math.sin(angle),
      y: x * Math.sin(angle) + y * Math.cos(angle),
    };
  });
  const spokes = corners.map((corner) => polygonPath([{ x: 0, y: 0 }, corner])).join('');
  return [
    ...alongEdges(piece, (id) => [
      filled(wedge, TINTS[id === null ? 'blank' : faceAt(id).origin.side]),
    ]),
    stroked(spokes, '#9aa7bd', 0.25),
    // Inside a margin, an outline would be taken for the line to cut.
    ...(margin === 0 ? [stroked(polygonPath(corners), OUTLINE, 0.6)] : []),
    filled(circlePath({ x: 0, y: 0 }, plan.hub), OUTLINE),
  ];
}

/** The faces of a piece, about its centre. */
export function drawFaces(piece: Piece, plan: Plan, fit: EdgeFitter): Item[] {
  const foot = { x: 0, y: plan.reach - TEXT_DEPTH };
  return alongEdges(piece, (id) =>
    id === null ? [] : [placeCentred({ width: 0, height: 0, items: fit(id).draw() }, foot)],
  );
}
