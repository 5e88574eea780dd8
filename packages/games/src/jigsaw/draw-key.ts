import {
  centreOf,
  circlePath,
  placeCentred,
  type Box,
  type Item,
  type Point,
  type PrintDocument,
  type Px,
} from '@deckwright/layout';
import type { PrintJob } from '../drawing/job';
import { keyBody, keyDocument, tablePages } from '../drawing/key-pages';
import { label } from '../drawing/lettering';
import { filled, WHITE } from '../drawing/shapes';
import type { Content, Piece } from './content';
import { drawFaces, drawGround, edgeFitter, OUTLINE } from './draw-piece';
import { say } from './messages';
import type { Options } from './options';
import { facesOn, type Plan } from './plan';

/** Where the words would come out smaller than this, the key numbers the pairs and lists them. */
const SMALLEST: Px = 8;
const BADGE = 3.4;

/** A point `reach` edges from a piece's centre, towards an edge, or with a half towards a corner. */
function pointOf({ edges, place }: Piece, edge: number, reach: number): Point {
  const angle = (Math.PI * place.turn) / 180 + (2 * Math.PI * edge) / edges.length;
  return { x: place.x - reach * Math.sin(angle), y: place.y + reach * Math.cos(angle) };
}

/** The length of an edge at which the solved jigsaw fills a box, and where its points then fall. */
function fitted(
  pieces: Piece[],
  { sides }: Plan,
  box: Box,
): { side: number; put(point: Point): Point } {
  const toCorner = 0.5 / Math.sin(Math.PI / sides);
  const corners = pieces.flatMap((piece) =>
    piece.edges.map((_, edge) => pointOf(piece, edge + 0.5, toCorner)),
  );
  const span = (axis: 'x' | 'y'): { middle: number; length: number } => {
    const values = corners.map((corner) => corner[axis]);
    const [from, to] = [Math.min(...values), Math.max(...values)];
    return { middle: (from + to) / 2, length: to - from };
  };
  const [across, down] = [span('x'), span('y')];
  const side = Math.min(box.width / across.length, box.height / down.length);
  const centre = centreOf(box);
  return {
    side,
    put: ({ x, y }) => ({
      x: centre.x + side * (x - across.middle),
      y: centre.y + side * (y - down.middle),
    }),
  };
}

export function drawKey(job: PrintJob<Options, Content>, plan: Plan): PrintDocument {
  const { content, faceAt, pen } = job;
  const { pieces, pairs } = content;
  const { side, put } = fitted(pieces, plan, keyBody(job));
  const scale = side / plan.side;
  const fit = edgeFitter(job, plan);
  const isReadable = pairs.flat().every((id) => (fit(id).fontSize ?? Infinity) * scale >= SMALLEST);

  const drawPiece = (piece: Piece): Item => {
    const faces = isReadable ? drawFaces(piece, plan, fit) : [];
    const items = [...drawGround(piece, plan, 0, faceAt), ...faces];
    return placeCentred({ width: 0, height: 0, items }, put(piece.place), piece.place.turn, scale);
  };
  const drawNumbers = (piece: Piece): Item[] =>
    piece.edges.flatMap((id, edge) => {
      const number = pairs.findIndex(([front]) => front === id) + 1;
      if (number === 0) return [];
      const { x, y } = put(pointOf(piece, edge, plan.reach / plan.side));
      const box = { x: x - BADGE, y: y - BADGE, width: 2 * BADGE, height: 2 * BADGE };
      return [
        filled(circlePath({ x, y }, BADGE), OUTLINE),
        label(String(number), { ...pen, bold: true, colour: WHITE }, 3.6, box),
      ];
    });

  const heading = say.keyHeading();
  if (isReadable) {
    const hasDecoys = facesOn(job).length > 2 * pairs.length;
    const advice = hasDecoys ? say.keyAdviceWithDecoys() : say.keyAdvice();
    return keyDocument(job, [{ heading, advice, draw: () => pieces.map(drawPiece) }]);
  }
  const draw = (): Item[] => [...pieces.map(drawPiece), ...pieces.flatMap(drawNumbers)];
  const lines = pairs.map((pair) => pair.map(faceAt));
  return keyDocument(job, [
    { heading, advice: say.keyAdviceWithNumbers(), draw },
    ...tablePages(job, { heading: say.pairsHeading(), advice: say.pairsAdvice(), lines }),
  ]);
}
