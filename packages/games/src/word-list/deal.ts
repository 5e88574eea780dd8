import { isEmptyFace, otherSide, SIDES } from '@deckwright/deck';
import type { FaceId } from '../dealing/face-list';
import { drawSide } from '../dealing/option-types';
import { cannotDeal } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { Selection } from '../deck/selection';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

function select(rows: readonly Row[]): Selection {
  return new Selection(rows).keeping(
    (row) => SIDES.some((side) => !isEmptyFace(row[side])),
    say.empty,
  );
}

export function deal(
  { rows, options }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const { rows: usable, warnings } = select(rows);
  if (usable.length === 0) throw cannotDeal(say.noCards());
  const shown = (face: DealtFace): FaceId | null => (isEmptyFace(face) ? null : idOf(face));
  const lines = usable.map((row): Content['lines'][number] => {
    const first = drawSide(options.firstSide, chance);
    return [shown(row[first]), shown(row[otherSide(first)])];
  });
  return { content: { lines }, warnings };
}

export function assess(rows: readonly Row[]): Assessment {
  const count = select(rows).rows.length;
  return { ready: count > 0, summary: count > 0 ? say.makes({ count }) : say.needsCard() };
}
