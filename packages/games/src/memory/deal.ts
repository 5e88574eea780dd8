import type { Chance } from '../dealing/chance';
import { FEWEST_PAIRS, pairsToDeal } from '../dealing/refusals';
import { onEitherSide, type ClashPolicy } from '../deck/clashes';
import type { Row } from '../deck/deck';
import { hasSide, Selection } from '../deck/selection';
import type { Assessment, Dealt, Order } from '../game';
import { counted, moreWouldGive } from '../wording';
import type { Options } from './options';

function select(rows: readonly Row[], clashes: ClashPolicy): Selection {
  const all = new Selection(rows);
  const filled = hasSide(rows, 'back') ? all.having('front', 'back') : all.having('front');
  return filled.withoutClashes(onEitherSide, clashes);
}

export function deal({ rows, options, clashes }: Order<Options>, chance: Chance): Dealt<Options> {
  const { rows: usable, warnings } = select(rows, clashes);
  const pairCount = pairsToDeal(usable.length, options.pairCount, 'memory', 'pairCount');
  const partner = hasSide(usable, 'back') ? 'back' : 'front';
  const pairs = chance
    .sample(usable, pairCount)
    .sort((a, b) => a.number - b.number)
    .map((row) => [row.front, row[partner]]);
  const cards = chance.shuffled(pairs.flat()).map((face) => [face]);
  return { cards, key: pairs, settled: { pairCount }, warnings };
}

export function assess(rows: readonly Row[]): Assessment {
  const pairs = select(rows, 'REFUSE').rows.length;
  return pairs >= FEWEST_PAIRS
    ? { ready: true, summary: `${counted(pairs, 'pair')} on ${counted(pairs * 2, 'tile')}` }
    : { ready: false, summary: `${moreWouldGive(FEWEST_PAIRS - pairs, 'pair')} a first game` };
}
