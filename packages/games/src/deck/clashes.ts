import { isEmptyFace, Refusal } from '@deckwright/layout';
import { grouped } from '../lists';
import { rowsOf, type DeckCard, type Row, type Side } from './deck';
import { nameRows } from './naming';
import { faceKey } from './sameness';

export type ClashPolicy = 'REFUSE' | 'LEAVE_OUT' | 'KEEP';

/** What a row claims as its own. Two rows clash when they make the same claim. */
export type Claims = (row: Row) => string[];

const filledSides = (row: Row): Side[] =>
  (['front', 'back'] as const).filter((side) => !isEmptyFace(row[side]));

/** Each front has one back, and each back one front. */
export const oneToOne: Claims = (row) => filledSides(row).map((side) => side + faceKey(row[side]));

/** For games in which fronts and backs lie mixed on the table. */
export const onEitherSide: Claims = (row) => filledSides(row).map((side) => faceKey(row[side]));

export function clashingGroups(rows: readonly Row[], claims: Claims): Row[][] {
  const groups = [...grouped(rows, claims).values()].filter((group) => group.length > 1);
  // Identical cards clash on both sides, and are reported once.
  return [
    ...new Map(groups.map((group) => [group.map((row) => row.number).join(), group])).values(),
  ];
}

/** The IDs of cards that share a front or a back, a group for each thing shared. */
export function findClashes(cards: readonly DeckCard[]): string[][] {
  return clashingGroups(rowsOf(cards), oneToOne).map((group) => group.map((row) => row.id));
}

const GROUPS_NAMED = 3;

export function clashRefusal(groups: Row[][], mayKeep: boolean): Refusal {
  const named = groups.slice(0, GROUPS_NAMED).map(nameRows).join('; ');
  const rest = groups.length > GROUPS_NAMED ? `; and ${groups.length - GROUPS_NAMED} more` : '';
  const ids = groups.map((group) => group.map((row) => row.id));
  return new Refusal(
    'CARDS_CLASH',
    `Some cards share a side, so there would be two right answers: ${named}${rest}. ` +
      'Add a hint to tell them apart, or keep only the first of each.',
    {
      cardIds: [...new Set(ids.flat())],
      groups: ids,
      fixes: [
        { label: 'Keep only the first of each', input: { clashes: 'LEAVE_OUT' } },
        ...(mayKeep ? [{ label: 'Print them all anyway', input: { clashes: 'KEEP' } }] : []),
      ],
    },
  );
}
