import { byCopy, bySight, type Side } from '@deckwright/deck';
import type { FaceId } from '../dealing/face-list';
import { FEWEST_PAIRS, pairsToDeal } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import { allMixed, type ClashPolicy, type ClashRule } from '../deck/clashes';
import type { Row } from '../deck/deck';
import { equalNumberWarnings } from '../deck/equal-numbers';
import { hasSide, Selection } from '../deck/selection';
import { range } from '../lists';
import type { Content, Tile } from './content';
import { say } from './messages';
import type { Options } from './options';

export const MIXED_TILES: ClashRule = {
  claims: allMixed(bySight),
  fault: say.mixedTiles,
};

function select(rows: readonly Row[], clashes: ClashPolicy): Selection {
  const all = new Selection(rows);
  return hasSide(rows, 'back')
    ? all.having('front', 'back').withoutClashes(MIXED_TILES.claims, clashes)
    : all.having('front').withoutClashes(allMixed(byCopy), clashes);
}

function dealSet(rows: readonly Row[], partner: Side, { chance, idOf }: Dealer): Content {
  const pairs = rows
    .toSorted((a, b) => a.number - b.number)
    .map((row) => [row.front, row[partner]] as const);
  const seen = new Set<FaceId>();
  const shuffled = chance.shuffled(pairs.flat()).map((face): Tile => {
    const id = idOf(face);
    // Of two tiles with one face, the later counts as the back.
    const half = seen.has(id) ? 'back' : face.origin.side;
    seen.add(id);
    return { face: id, half };
  });
  return { tiles: shuffled, pairs: pairs.map(([front, back]) => [idOf(front), idOf(back)]) };
}

/** Shares rows evenly among as many sets as come nearest to that size. */
function shared(rows: readonly Row[], size: number): Row[][] {
  const most = Math.floor(rows.length / FEWEST_PAIRS);
  const count = Math.max(1, Math.min(most, Math.round(rows.length / size)));
  const startOf = (set: number): number => Math.ceil((set * rows.length) / count);
  return range(count).map((set) => rows.slice(startOf(set), startOf(set + 1)));
}

export function deal(
  { rows, supply, options, clashes }: DealRequest<Options>,
  dealer: Dealer,
): Dealt<Options, Content> {
  const { rows: usable, warnings } = select(rows, clashes);
  const asked = pairsToDeal(usable.length, supply, options.pairCount, 'memory', 'pairCount');
  const left = options.furtherSets ? usable.length - asked : 0;
  // A lone pair is no game, so it joins the first set.
  const pairCount = left < FEWEST_PAIRS ? asked + left : asked;
  const partner = hasSide(usable, 'back') ? 'back' : 'front';
  const chosen = new Set(dealer.chance.sample(usable, pairCount));
  // The first set is dealt first, so it stays the same when the others are added.
  const first = dealSet([...chosen], partner, dealer);
  const rest = left < FEWEST_PAIRS ? [] : usable.filter((row) => !chosen.has(row));
  const further = rest.length > 0 ? shared(dealer.chance.shuffled(rest), pairCount) : [];
  const sets = further.map((some) => dealSet(some, partner, dealer));
  const played = usable.filter((row) => rest.length > 0 || chosen.has(row));
  return {
    content: {
      tiles: [
        ...first.tiles,
        ...sets.flatMap(({ tiles }, index) => tiles.map((tile) => ({ ...tile, set: index + 1 }))),
      ],
      pairs: [first, ...sets].flatMap(({ pairs }) => pairs),
    },
    settled: { pairCount },
    warnings: [
      ...warnings,
      ...equalNumberWarnings([played.flatMap((row) => [row.front, row[partner]])]),
    ],
  };
}

/** A game that ends within a lesson, and fills two sheets. */
const FIRST_GAME = 12;
/** So few more are not worth leaving out. */
const SPARE = 3;

const firstCount = (pairs: number): number => (pairs > FIRST_GAME + SPARE ? FIRST_GAME : pairs);

export function suggest(rows: readonly Row[]): Suggestion<Options> {
  const usable = select(rows, 'LEAVE_OUT').rows.length;
  const pairCount = firstCount(usable);
  return { options: pairCount < usable ? { pairCount } : {}, print: { fillCard: true } };
}

export function assess(rows: readonly Row[]): Assessment {
  const pairs = firstCount(select(rows, 'REFUSE').rows.length);
  return pairs >= FEWEST_PAIRS
    ? { ready: true, summary: say.makes({ pairs, tiles: pairs * 2 }) }
    : { ready: false, summary: say.needsPairs({ more: FEWEST_PAIRS - pairs }) };
}
