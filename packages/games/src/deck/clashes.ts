import {
  bySight,
  isEmptyFace,
  Refusal,
  SIDES,
  type Impression,
  type Message,
  type Sense,
  type Side,
  type Value,
  type Warning,
} from '@deckwright/deck';
import type { Row } from './deck';
import { say } from './messages';
import { nameRows } from './naming';

export type ClashPolicy = 'REFUSE' | 'LEAVE_OUT' | 'KEEP';

/** A face that a row needs to have to itself, among those of one pile. */
export interface Claim {
  pile: string;
  impression: Impression;
}

/** Two rows clash when players cannot tell a claim of one from a claim of the other. */
export type Claims = (row: Row) => Claim[];

/** A reason for which a game refuses cards. */
export interface ClashRule {
  claims: Claims;
  /** Says what is wrong with the rows of these numbers. */
  fault(values: { rows: Value }): Message;
}

export const filledSides = (row: Row): Side[] => SIDES.filter((side) => !isEmptyFace(row[side]));

/** Each front has one back, and each back one front. */
export const oneToOne =
  (sense: Sense): Claims =>
  (row) =>
    filledSides(row).map((side) => ({ pile: side, impression: sense(row[side]) }));

/** Fronts and backs lie mixed on the table, so a front also clashes with another card's back. */
export const allMixed =
  (sense: Sense): Claims =>
  (row) =>
    filledSides(row).map((side) => ({ pile: 'all', impression: sense(row[side]) }));

export const SHARED_SIDE: ClashRule = {
  claims: oneToOne(bySight),
  fault: say.sharedSide,
};

/** The rows that made one claim, and under it those that narrowed it down with a hint. */
interface Branch {
  rows: Row[];
  narrower?: Map<string, Branch>;
}

export class ClaimTree {
  private readonly root: Branch = { rows: [] };

  add({ pile, impression }: Claim, row: Row): void {
    let branch = this.root;
    for (const part of [pile, ...impression]) {
      const narrower = (branch.narrower ??= new Map<string, Branch>());
      branch = narrower.get(part) ?? { rows: [] };
      narrower.set(part, branch);
    }
    branch.rows.push(row);
  }

  isTaken({ pile, impression }: Claim): boolean {
    let branch: Branch | undefined = this.root;
    for (const part of [pile, ...impression]) {
      branch = branch.narrower?.get(part);
      if (!branch) return false;
      if (branch.rows.length > 0) return true;
    }
    return true;
  }

  /** Each claim that was made, with all that narrow it down. */
  groups(branch = this.root): Row[][] {
    if (branch.rows.length > 0) return [[...new Set(rowsUnder(branch))]];
    return branchesOf(branch).flatMap((narrower) => this.groups(narrower));
  }
}

const branchesOf = ({ narrower }: Branch): Branch[] => [...(narrower?.values() ?? [])];

const rowsUnder = (branch: Branch): Row[] => [
  ...branch.rows,
  ...branchesOf(branch).flatMap(rowsUnder),
];

/** In deck order. */
export function clashingGroups(rows: readonly Row[], claims: Claims): Row[][] {
  const tree = new ClaimTree();
  for (const row of rows) for (const claim of claims(row)) tree.add(claim, row);
  const groups = tree
    .groups()
    .filter((group) => group.length > 1)
    .map((group) => group.sort((a, b) => a.number - b.number))
    .sort(([a], [b]) => (a?.number ?? 0) - (b?.number ?? 0));
  // Identical cards clash on both sides, and are reported once.
  return [
    ...new Map(groups.map((group) => [group.map((row) => row.number).join(), group])).values(),
  ];
}

const GROUPS_NAMED = 3;

function nameGroups(groups: Row[][]): Value {
  const named = groups
    .slice(0, GROUPS_NAMED)
    .map<Value>(nameRows)
    .reduce((earlier, next) => say.groups({ earlier, next }));
  const count = groups.length - GROUPS_NAMED;
  return count > 0 ? say.moreGroups({ groups: named, count }) : named;
}

const idsIn = (groups: Row[][]): string[] => [...new Set(groups.flat().map((row) => row.id))];

export function clashWarning(groups: Row[][]): Warning {
  return {
    code: 'CARDS_CLASH',
    message: say.clashesKept({ groups: nameGroups(groups) }),
    cardIds: idsIn(groups),
  };
}

export function clashRefusal(groups: Row[][], mayKeep: boolean): Refusal {
  return new Refusal('CARDS_CLASH', say.clashesRefused({ groups: nameGroups(groups) }), {
    cardIds: idsIn(groups),
    groups: groups.map((group) => group.map((row) => row.id)),
    fixes: [
      { label: say.keepFirst(), input: { clashes: 'LEAVE_OUT' } },
      ...(mayKeep ? [{ label: say.keepAll(), input: { clashes: 'KEEP' } }] : []),
    ],
  });
}
