import { bySight, SIDES, type Warning } from '@deckwright/deck';
import type { Chance } from '../dealing/chance';
import { drawSide } from '../dealing/option-types';
import { optionFix, pairsToDeal } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import { allMixed, type ClashPolicy, type ClashRule } from '../deck/clashes';
import type { DealtFace, Row } from '../deck/deck';
import { equalNumbers, equalNumberWarnings } from '../deck/equal-numbers';
import { lookAlikeFinder } from '../deck/look-alike-finder';
import { Selection } from '../deck/selection';
import { at } from '../lists';
import type { Content, Piece } from './content';
import { cellKey, LATTICES } from './lattice';
import { say } from './messages';
import { FEWEST_PAIRS, MOST_PAIRS, type Options, type PieceKind } from './options';
import { shapeFor } from './shape';

/** Counts that make a classic shape, and that a pair of pupils finishes in part of a lesson. */
const GOOD_COUNTS = [6, 9, 12, 18];
const LARGEST_GOOD_COUNT = Math.max(...GOOD_COUNTS);

export const SAME_EDGES: ClashRule = { claims: allMixed(bySight), fault: say.sameEdges };

function select(rows: readonly Row[], clashes: ClashPolicy): Selection {
  const filled = new Selection(rows).having(...SIDES);
  const apart = filled.withoutClashes(SAME_EDGES.claims, clashes);
  if (apart === filled) return apart;
  // A card that is left out is still true: pupils could join two other cards' edges by it.
  const holdersOf = lookAlikeFinder(apart.rows, (row) => [row.front, row.back]);
  const bridged = new Set(
    filled.rows.flatMap((row) => {
      const holders = SIDES.map((side) => holdersOf(row[side]));
      if (holders.some((some) => some.length === 0)) return [];
      return [...new Set(holders.flat())].sort((a, b) => a.number - b.number).slice(1);
    }),
  );
  return apart.keeping((row) => !bridged.has(row), say.leftOutTwoWays);
}

const usualPiece = (pairs: number): PieceKind => ([12, 24].includes(pairs) ? 'SQUARE' : 'TRIANGLE');

const facesOf = (rows: readonly Row[]): DealtFace[] => rows.flatMap((row) => [row.front, row.back]);

/** One face of each card, so that no two match. A number that the deck also spells another way might. */
function drawDecoys(
  usable: readonly Row[],
  used: Set<Row>,
  count: number,
  chance: Chance,
): DealtFace[] {
  const doubtful = new Set(equalNumbers([facesOf(usable)]).flat());
  const spare = usable.filter(
    (row) => !used.has(row) && !SIDES.some((side) => doubtful.has(row[side])),
  );
  return chance.sample(spare, count).map((row) => row[drawSide('MIXED', chance)]);
}

function noDecoys(pairCount: number): Warning {
  const count = GOOD_COUNTS.findLast((good) => good < pairCount);
  const fixes = count ? [optionFix(say.usePairs({ count }), 'jigsaw', { pairCount: count })] : [];
  return { code: 'NO_DECOYS', message: say.noDecoys(), cardIds: [], fixes };
}

/** The solved jigsaw, with a pair on every join and nothing outside. */
function assemble(piece: PieceKind, pairs: Content['pairs'], chance: Chance): Piece[] {
  const { around, placeOf } = LATTICES[piece];
  const cells = shapeFor(piece, pairs.length);
  const pieces = cells.map<Piece>((cell) => ({
    edges: around(cell).map(() => null),
    place: placeOf(cell),
  }));
  const keys = cells.map(cellKey);
  let laid = 0;
  for (const [index, cell] of cells.entries()) {
    for (const [edge, neighbour] of around(cell).entries()) {
      const other = keys.indexOf(cellKey(neighbour));
      if (other < index) continue;
      const faces = chance.shuffled(at(pairs, laid++));
      const facing = around(neighbour).map(cellKey).indexOf(cellKey(cell));
      at(pieces, index).edges[edge] = at(faces, 0);
      at(pieces, other).edges[facing] = at(faces, 1);
    }
  }
  return pieces;
}

/** The same piece, printed with another edge at the bottom. */
function turned({ edges, place }: Piece, steps: number): Piece {
  return {
    edges: [...edges.slice(steps), ...edges.slice(0, steps)],
    place: { ...place, turn: (place.turn + (360 * steps) / edges.length) % 360 },
  };
}

export function deal(
  { rows, supply, options, clashes }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const usable = select(rows, clashes);
  const available = Math.min(usable.rows.length, MOST_PAIRS);
  const pairCount = pairsToDeal(
    available,
    supply,
    options.pairCount,
    'jigsaw',
    'pairCount',
    FEWEST_PAIRS,
  );
  const piece = options.piece ?? usualPiece(pairCount);
  const used = chance.sample(usable.rows, pairCount);
  const chosen = new Set(used);
  const pairs = used.map((row): Content['pairs'][number] => [idOf(row.front), idOf(row.back)]);
  const pieces = assemble(piece, pairs, chance);

  const outside = pieces.flatMap(({ edges }) =>
    edges.flatMap((face, edge) => (face === null ? { edges, edge } : [])),
  );
  const decoys = options.decoys ? drawDecoys(usable.rows, chosen, outside.length, chance) : [];
  for (const [index, { edges, edge }] of chance.sample(outside, decoys.length).entries()) {
    edges[edge] = idOf(at(decoys, index));
  }

  const { warnings } = usable.keeping(
    (row) => options.pairCount !== undefined || chosen.has(row),
    (dropped) => say.leftOutNoRoom({ ...dropped, most: MOST_PAIRS }),
  );
  return {
    content: {
      pieces: chance.shuffled(pieces).map((one) => turned(one, chance.below(one.edges.length))),
      pairs,
    },
    settled: { piece, pairCount },
    warnings: [
      ...warnings,
      ...equalNumberWarnings([facesOf(used)]),
      ...(options.decoys && decoys.length === 0 ? [noDecoys(pairCount)] : []),
    ],
  };
}

/** A list that is only a little longer than a good count is used whole. */
const firstCount = (usable: number): number => (usable > 24 ? LARGEST_GOOD_COUNT : usable);

export function assess(rows: readonly Row[]): Assessment {
  const pairs = firstCount(select(rows, 'REFUSE').rows.length);
  if (pairs < FEWEST_PAIRS) {
    return { ready: false, summary: say.needsPairs({ more: FEWEST_PAIRS - pairs }) };
  }
  const pieces = shapeFor(usualPiece(pairs), pairs).length;
  return { ready: true, summary: say.makes({ pairs, pieces }) };
}

export function suggest(rows: readonly Row[]): Suggestion<Options> {
  const usable = select(rows, 'LEAVE_OUT').rows.length;
  const pairCount = firstCount(usable);
  return pairCount < usable ? { options: { pairCount } } : {};
}
