import type { Chance } from '../../dealing/chance';
import { range } from '../../lists';
import { Body, type Piece } from './body';
import { meetAll } from './contacts';
import type { Room } from './room';

const { max, min, sqrt } = Math;

const MOMENTUM = 0.8;
/** In one step. Any faster, and a thin shape could jump across its neighbour. */
const FASTEST_GROWTH = 1.07;

/** Many rough starts compete, and fewer go on to each finer round. Pressure is growth a step. */
const ROUNDS = [
  { entrants: 8, steps: 24, pressure: [0.036, 0.018], stride: 14 },
  { entrants: 3, steps: 36, pressure: [0.018, 0.006], stride: 10 },
  { entrants: 1, steps: 100, pressure: [0.009, 0.0005], stride: 4 },
] as const;

type Round = (typeof ROUNDS)[number];

const inkOf = (bodies: Body[]): number =>
  bodies.reduce((ink, { piece, scale }) => ink + piece.outline.area * scale * scale, 0);

/** Small, one in the middle and the rest in a ring, in any order and at any angle. */
function scatter(pieces: Piece[], room: Room, chance: Chance): Body[] {
  const shared = pieces.reduce((area, { outline, share }) => area + outline.area * share ** 2, 0);
  const size = sqrt((0.2 * room.area) / shared);
  const inRing = pieces.length > 5 ? pieces.length - 1 : pieces.length;
  const turn = chance.fraction();
  const places = chance.shuffled(range(pieces.length));
  return pieces.map((piece, index) => {
    const place = places[index] ?? 0;
    const bearing = 2 * Math.PI * (turn + place / inRing);
    const out = place < inRing ? 0.62 : 0;
    const x = out * room.halfWidth * Math.cos(bearing);
    const y = out * room.halfHeight * Math.sin(bearing);
    // Long shapes that start out crossed never come apart.
    const scale = min(piece.share * size, (0.3 * room.span) / piece.outline.length);
    return new Body(piece, x, y, 2 * Math.PI * chance.fraction(), scale);
  });
}

/** Grows every body by `pressure`, keeping each near its share and within its bounds. */
function inflate(bodies: Body[], pressure: number): void {
  // One that is held at a bound says nothing of how large the others can be.
  const free = bodies.filter((body) => !body.atBound);
  const size = free.reduce((sum, { scale, piece }) => sum + scale / piece.share, 0) / free.length;
  for (const body of bodies) {
    const { share, leeway, least, most } = body.piece;
    const own = body.scale / share;
    const near = free.length > 0 ? max(size / leeway, min(size * leeway, own)) : own;
    const wanted = near * share * (1 + pressure);
    body.scale = min(body.scale * FASTEST_GROWTH, max(least, min(most, wanted)));
    body.atBound = body.scale !== wanted;
  }
}

/** The bodies swell and jostle. Each keeps some of its last move, which slides it out of jams. */
function jostle(
  bodies: Body[],
  room: Room,
  { steps, pressure: [first, last], stride }: Round,
): void {
  const before = bodies.map((body) => body.copy());
  for (let step = 0; step < steps; step++) {
    inflate(bodies, first * (last / first) ** (step / steps));
    bodies.forEach((body, index) => {
      const was = before[index] as Body;
      before[index] = body.copy();
      body.coastFrom(was, MOMENTUM);
    });
    meetAll(bodies, room, stride, true);
  }
}

/** Eases the bodies apart, shrinking them ever faster, and says whether every border came clear. */
function settle(bodies: Body[], room: Room, steps: number): boolean {
  for (let step = 1; step <= steps; step++) {
    meetAll(bodies, room, 1, true);
    for (const body of bodies) {
      body.scale = max(body.piece.least, body.scale * (1 - 0.0004 * 1.12 ** step));
    }
    if (meetAll(bodies, room, 1, false, 0) <= 0) return true;
  }
  return false;
}

function compete(pieces: Piece[], room: Room, chance: Chance): Body[] {
  let layouts = range(ROUNDS[0].entrants).map(() => scatter(pieces, room, chance));
  for (const round of ROUNDS) {
    layouts = layouts.slice(0, round.entrants);
    for (const bodies of layouts) jostle(bodies, room, round);
    if (layouts.length === 1) break;
    // Ink that is won by overlapping will be lost again in settling.
    const scored = layouts.map((bodies) => {
      const overlap = meetAll(bodies, room, round.stride, false) / room.span;
      return { bodies, score: inkOf(bodies) * (1 - 6 * overlap) };
    });
    layouts = scored.sort((a, b) => b.score - a.score).map(({ bodies }) => bodies);
  }
  return layouts[0] ?? [];
}

/** Limbs that have locked together part only by shrinking far, so at first it is better to start over. */
const PATIENCE = [22, 22, 60];

/**
 * Places every piece in the room, as large as it can, with no two touching. It always succeeds:
 * when the pieces cannot all keep their least size, the longest give way.
 */
export function pack(pieces: Piece[], room: Room, chance: Chance, patience = PATIENCE): Body[] {
  for (const steps of patience) {
    const bodies = compete(pieces, room, chance);
    if (settle(bodies, room, steps)) return bodies;
  }
  const longest = 0.85 * max(...pieces.map(({ least, outline }) => least * outline.length));
  const yielding = pieces.map((piece) => ({
    ...piece,
    least: min(piece.least, longest / piece.outline.length),
  }));
  return pack(yielding, room, chance, PATIENCE.slice(-1));
}
