import { isEmptyFace } from '@deckwright/layout';
import type { Chance } from '../dealing/chance';
import { SIDES } from '../dealing/option-types';
import { cannotDeal } from '../dealing/refusals';
import { oneToOne, type ClashPolicy } from '../deck/clashes';
import { otherSide, type Row } from '../deck/deck';
import { Selection } from '../deck/selection';
import type { Assessment, Dealt, Order } from '../game';
import { counted } from '../wording';
import type { Options } from './options';

function select(rows: readonly Row[], clashes: ClashPolicy): Selection {
  return new Selection(rows)
    .keeping((row) => !isEmptyFace(row.front) || !isEmptyFace(row.back), 'for being empty')
    .withoutClashes(oneToOne, clashes, { mayKeep: true });
}

export function deal({ rows, options, clashes }: Order<Options>, chance: Chance): Dealt<Options> {
  const { rows: usable, warnings } = select(rows, clashes);
  if (usable.length === 0) throw cannotDeal('There is nothing to print yet. Add a card first.');
  const first = SIDES[options.firstSide];
  const ordered = options.shuffle ? chance.shuffled(usable) : usable;
  return { cards: ordered.map((row) => [row[first], row[otherSide(first)]]), key: [], warnings };
}

export function assess(rows: readonly Row[]): Assessment {
  const count = select(rows, 'REFUSE').rows.length;
  return count > 0
    ? { ready: true, summary: counted(count, 'double-sided card') }
    : { ready: false, summary: 'Add a card to start' };
}
