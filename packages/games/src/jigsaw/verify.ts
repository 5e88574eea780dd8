import type { Message } from '@deckwright/deck';
import { check, filledFace, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { equalNumbers } from '../deck/equal-numbers';
import { lookAlikeFinder } from '../deck/look-alike-finder';
import { at } from '../lists';
import type { Content, Piece, Place } from './content';
import { say } from './messages';
import type { Options } from './options';

interface Edge {
  piece: Piece;
  number: number;
  face: DealtFace;
}

const NEAR = 1e-6;
const distance = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y);
const isSamePlace = (a: Place, b: Place): boolean =>
  distance(a, b) < NEAR && (a.turn - b.turn) % 360 === 0;

/** Between the centres of two pieces that share an edge. */
const pitchOf = (sides: number): number => 1 / Math.tan(Math.PI / sides);

/** Where a piece must lie for its edge to be against that of a piece already laid. */
function placeAgainst(laid: Place, edge: Edge, partner: Edge): Place {
  const sides = edge.piece.edges.length;
  const outwards = laid.turn + (360 * edge.number) / sides;
  const radians = (outwards * Math.PI) / 180;
  return {
    x: laid.x - pitchOf(sides) * Math.sin(radians),
    y: laid.y + pitchOf(sides) * Math.cos(radians),
    turn: outwards + 180 - (360 * partner.number) / sides,
  };
}

/** Two edges go together if they look like the two sides of any card of the deck, used or not. */
function findPartners(edges: Edge[], rows: readonly Row[]): Map<Edge, Edge> {
  const edgesLike = lookAlikeFinder(edges, ({ face }) => [face]);
  const partners = new Map<Edge, Edge>();
  const join = (edge: Edge, partner: Edge): void => {
    check((partners.get(edge) ?? partner) === partner, 'no edge matches two others');
    partners.set(edge, partner);
  };
  for (const { front, back } of rows) {
    for (const one of edgesLike(front)) {
      for (const other of edgesLike(back).filter((edge) => edge !== one)) {
        join(one, other);
        join(other, one);
      }
    }
  }
  return partners;
}

/** Solves it as a pupil would. Every step is forced, so no other solution can exist. */
function solve(first: Piece, partners: Map<Edge, Edge>): Map<Piece, Place> {
  const laid = new Map([[first, first.place]]);
  // A map's loop also visits what is added on the way.
  for (const [piece, place] of laid) {
    for (const [edge, partner] of partners) {
      if (edge.piece !== piece) continue;
      const forced = placeAgainst(place, edge, partner);
      check(isSamePlace(laid.get(partner.piece) ?? forced, forced), 'every pair can touch at once');
      laid.set(partner.piece, forced);
    }
  }
  return laid;
}

function countJoins(places: Place[], sides: number): number {
  const gaps = places.flatMap((a, n) => places.slice(0, n).map((b) => distance(a, b)));
  check(
    gaps.every((gap) => gap > pitchOf(sides) - NEAR),
    'no piece lies on another',
  );
  return gaps.filter((gap) => gap < pitchOf(sides) + NEAR).length;
}

export function verify(
  { pieces, pairs }: Content,
  faceAt: FaceAt,
  { rows, options }: DealRequest<Options>,
): Message[] {
  const sides = pieces[0]?.edges.length ?? 0;
  const allowed = options.piece ? [{ TRIANGLE: 3, SQUARE: 4 }[options.piece]] : [3, 4];
  check(
    allowed.includes(sides) && pieces.every(({ edges }) => edges.length === sides),
    'the pieces have the shape asked',
  );
  const edges = pieces.flatMap((piece) =>
    piece.edges.flatMap((id, number) =>
      id === null ? [] : { piece, number, face: filledFace(faceAt, id) },
    ),
  );
  const trace = tracer(rows);
  for (const { face } of edges) trace(face);
  const partners = findPartners(edges, rows);
  const joins = partners.size / 2;
  const laid = solve(at(pieces, 0), partners);
  check(laid.size === pieces.length, 'the pieces make one shape');
  check(countJoins([...laid.values()], sides) === joins, 'edges that touch are a pair');
  check(joins === (options.pairCount ?? joins), 'the pairs are as many as asked');

  const decoys = edges.length - partners.size;
  check(options.decoys || decoys === 0, 'the outer edges are blank');
  check(
    [...laid].every(([piece, place]) => isSamePlace(piece.place, place)),
    'the key shows the solution',
  );
  const partnerOf = new Map([...partners].map(([edge, partner]) => [edge.face, partner.face]));
  check(
    new Set(pairs.flat()).size === partners.size &&
      pairs.every(([front, back]) => partnerOf.get(faceAt(front)) === faceAt(back)),
    'the key lists every pair',
  );
  const isSure = equalNumbers([edges.map(({ face }) => face)]).length === 0;
  return [
    say.checkedPairs({ pieces: pieces.length, pairs: joins }),
    ...(isSure ? [say.checkedOneWay()] : []),
    ...(decoys > 0 ? [say.checkedDecoys({ count: decoys })] : []),
    say.checkedKey(),
  ];
}
