import {
  byEar,
  bySight,
  faceKey,
  isBlank,
  otherSide,
  SIDES,
  type Side,
  type Warning,
} from '@deckwright/deck';
import { SIDES_CHOSEN } from '../dealing/option-types';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import type { ClashPolicy } from '../deck/clashes';
import { cardIdsOf, type DealtFace, type Row } from '../deck/deck';
import { equalNumberWarnings } from '../deck/equal-numbers';
import { listed, nameDealtFace } from '../deck/naming';
import { Selection } from '../deck/selection';
import { at, grouped } from '../lists';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

/** A hint belongs to its row, as an example does, so it makes no new heading. */
function bare(face: DealtFace): DealtFace {
  return face.hint === '' || (isBlank(face.text) && !face.picture) ? face : { ...face, hint: '' };
}

const headingKey = (face: DealtFace): string => faceKey(bare(face));

function groupsOf(rows: readonly Row[], side: Side): Row[][] {
  return [...grouped(rows, (row) => [headingKey(row[side])]).values()];
}

/** A list of pairs in which a few happen to share a side is no card sort. */
function hasGroups(rows: readonly Row[], side: Side): boolean {
  const groups = groupsOf(rows, side);
  const alone = groups.filter((group) => group.length === 1).length;
  return groups.length > 1 && 2 * alone <= rows.length;
}

/** Null where that side makes no groups. Clashes matter only to a deck that is a card sort. */
function select(rows: readonly Row[], side: Side, clashes: ClashPolicy): Selection | null {
  const filled = new Selection(rows).having(...SIDES);
  if (!hasGroups(filled.rows, side)) return null;
  const distinct = filled.withoutRepeats((row) => [
    { pile: headingKey(row[side]), impression: bySight(row[otherSide(side)]) },
  ]);
  const selection = distinct.withoutClashes(
    (row) => [{ pile: 'cards', impression: bySight(row[otherSide(side)]) }],
    clashes,
  );
  return hasGroups(selection.rows, side) ? selection : null;
}

/** The side that has the headings: the backs, unless only the fronts make groups. */
function likelySide(rows: readonly Row[]): Side {
  return !select(rows, 'back', 'LEAVE_OUT') && select(rows, 'front', 'LEAVE_OUT')
    ? 'front'
    : 'back';
}

/** It keeps its hint where all of its rows have the same one, and they are several. */
function headingOf(group: Row[], side: Side): DealtFace {
  const first = at(group, 0)[side];
  return group.length > 1 && group.every((row) => row[side].hint === first.hint)
    ? first
    : bare(first);
}

/** `Acid` and `acid` are most often a slip, but `Sie` and `sie` are not. */
function nearHeadingWarnings(headings: DealtFace[]): Warning[] {
  const near = [...grouped(headings, (face) => byEar(face).slice(0, 1)).values()]
    .filter((faces) => faces.length > 1)
    .flat();
  if (near.length === 0) return [];
  const message = say.nearHeadings({ faces: listed(near, nameDealtFace) });
  return [{ code: 'LOOK_ALIKE', message, cardIds: cardIdsOf(near) }];
}

export function deal(
  { rows, options, clashes }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const side =
    options.headings === 'MIXED' ? likelySide(rows) : at(SIDES_CHOSEN[options.headings], 0);
  const selection = select(rows, side, clashes);
  if (!selection) {
    const other = otherSide(side);
    const fix = optionFix(say.useSide({ side: other }), 'sort', { headings: other.toUpperCase() });
    throw cannotDeal(say.noGroups({ side }), select(rows, other, 'LEAVE_OUT') ? [fix] : []);
  }
  const byHeading = groupsOf(selection.rows, side);
  const headings = byHeading.map((group) => headingOf(group, side));
  const groups = byHeading.map((group, index) => ({
    heading: idOf(at(headings, index)),
    cards: group.map((row) => idOf(row[otherSide(side)])),
  }));
  return {
    content: { groups, shuffled: chance.shuffled(groups.flatMap(({ cards }) => cards)) },
    warnings: [
      ...selection.warnings,
      ...nearHeadingWarnings(headings),
      ...equalNumberWarnings([headings]),
    ],
  };
}

export function assess(rows: readonly Row[]): Assessment {
  const side = likelySide(rows);
  const usable = select(rows, side, 'REFUSE')?.rows;
  if (!usable) return { ready: false, summary: say.needsGroups() };
  const headings = groupsOf(usable, side).length;
  return { ready: true, summary: say.makes({ cards: usable.length, headings }) };
}

export function suggest(rows: readonly Row[]): Suggestion<Options> {
  return likelySide(rows) === 'front' ? { options: { headings: 'FRONT' } } : {};
}
