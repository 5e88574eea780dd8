import type { Message } from '@deckwright/deck';
import { isOwnCsvHeader, isOwnHeaderRow } from '../own-words';
import type { Choices, ColumnRoles, Doubt, SkipReason } from '../reading';
import { isWide, textOf, type Row, type Table } from '../table';
import { profileColumns, type Profile } from './columns';
import { firstFullRow, rankHeaders } from './header';
import { guessHints } from './hints';
import { say } from './messages';
import { findOtherRows } from './other-rows';
import {
  groupsByContent,
  groupsByLayout,
  groupsByName,
  groupsOfTwo,
  isTitleRow,
  type Groups,
} from './side-by-side';
import { rankSides, type Sides } from './sides';
import { closeSecond } from './weigh';

export const ROLES = ['frontColumn', 'backColumn', 'frontHintColumn', 'backHintColumn'] as const;

/** One whole reading of a table. */
export interface TableLayout {
  header: Row | null;
  names: string[];
  /** Whether it is one of our exports, in which every row is a card just as it stands. */
  isOurs: boolean;
  /** The rows that are no cards, the header among them. */
  otherRows: Map<Row, SkipReason>;
  columns: Profile[];
  groups: Groups | null;
  roles: ColumnRoles;
  /** How well the header and the sides fit. */
  scores: { header: number; sides: number };
  doubt?: Doubt;
}

/** Decides whatever the source does not know and the teacher has not chosen. */
export function guessLayout(table: Table, choices: Choices): TableLayout {
  const heading = guessHeader(table, choices);
  const { header } = heading;
  const names = table.columnNames ?? header?.cells.map(textOf) ?? [];
  const isOurs = isOwnCsvHeader(names);
  const otherRows = sortRows(table, header, choices, isOurs);
  const body = table.rows.filter((row) => !otherRows.has(row));
  const columns = profileColumns(body, names).filter(
    ({ index }) => !table.metadataColumns?.includes(index),
  );
  const grouping = guessGroups(table, columns, names, choices);
  const { groups } = grouping;
  for (const row of body)
    if (groups && isTitleRow(row, groups) && !choices.rowsTaken?.includes(row.number))
      otherRows.set(row, 'HEADING');
  const ofOneCard = columns.filter(({ index }) => groups?.[0]?.includes(index) ?? true);
  const known = table.roles ?? (isOurs ? ownRoles(names) : undefined);
  const { roles, score, doubt } = guessRoles(ofOneCard, settledRoles(choices, known), names);
  return {
    header,
    names,
    isOurs,
    otherRows,
    columns,
    groups,
    roles,
    scores: { header: heading.score, sides: score },
    doubt:
      grouping.doubt ??
      doubt ??
      (groups && header && isTitleRow(header, groups) ? undefined : heading.doubt),
  };
}

function guessHeader(
  { rows, columnNames }: Table,
  { headerRow, hasHeader }: Choices,
): { header: Row | null; score: number; doubt?: Doubt } {
  if (columnNames) return { header: null, score: 0 };
  if (headerRow !== undefined) {
    return { header: rows.find(({ number }) => number === headerRow) ?? null, score: 0 };
  }
  if (hasHeader === false) return { header: null, score: 0 };
  const [first] = rows;
  if (first && isOwnHeaderRow(first)) return { header: first, score: Infinity };

  const ranked = rankHeaders(rows);
  const { guess: header = null, score = 0 } = ranked[0] ?? {};
  if (hasHeader) return { header: header ?? firstFullRow(rows), score };
  const second = closeSecond(ranked);
  if (second === undefined) return { header, score };
  const row = (header ?? second)?.number ?? 0;
  const titles = rows.filter(({ number }) => number < row).map(({ number }) => number);
  const asHeader = { headerRow: row };
  const asCard = { hasHeader: false, ...(titles.length > 0 && { rowsLeftOut: titles }) };
  const doubt = header
    ? { description: say.rowIsACard({ row }), choices: asCard, keep: asHeader }
    : { description: say.rowIsTheHeader({ row }), choices: asHeader, keep: asCard };
  return { header, score, doubt };
}

function sortRows(
  { rows, columnNames, keepsLook }: Table,
  header: Row | null,
  { hasHeader, rowsTaken, rowsLeftOut }: Choices,
  isOurs: boolean,
): Map<Row, SkipReason> {
  const start = header ? rows.indexOf(header) + 1 : 0;
  const isAllCards = isOurs || keepsLook || columnNames !== undefined;
  const others = findOtherRows(isAllCards ? [] : rows.slice(start), header);
  const firstCard = rows.findIndex((row, index) => index >= start && !others.has(row));
  const top = firstCard === -1 ? rows : rows.slice(0, firstCard);
  const hasSections = rows.slice(top.length).some((row) => others.get(row) === 'HEADING');
  const firstHeading = hasSections ? top.findLast((row) => !isWide(row)) : undefined;
  for (const [index, row] of top.entries()) {
    // Told that a table has no header, it starts with its first row.
    if (!header && hasHeader === false && (row.kind ?? 'HEADER') === 'HEADER') others.delete(row);
    else if (row === header) others.set(row, 'HEADER');
    else if (row === firstHeading) others.set(row, 'HEADING');
    else if (index < start || others.get(row) !== 'HEADER') others.set(row, 'TITLE');
  }
  const [taken, leftOut] = [new Set(rowsTaken), new Set(rowsLeftOut)];
  for (const row of rows) {
    if (leftOut.has(row.number)) others.set(row, 'LEFT_OUT');
    else if (taken.has(row.number) && row !== header) others.delete(row);
  }
  return others;
}

function guessGroups(
  { rows, columnNames, roles }: Table,
  columns: Profile[],
  names: string[],
  choices: Choices,
): { groups: Groups | null; doubt?: Doubt } {
  const { sideBySide } = choices;
  const isOpen = !columnNames && !roles && ROLES.every((role) => choices[role] == null);
  if (!(sideBySide ?? isOpen)) return { groups: null };
  const hasOwnNames = names.filter(Boolean).length > columns.length / 2;
  const marked =
    groupsByName(columns, names) ??
    (hasOwnNames ? null : groupsByLayout(columns, rows.find(isWide)));
  if (marked) return { groups: marked };
  if (sideBySide) return { groups: groupsByContent(columns) ?? groupsOfTwo(columns) };
  const groups = names.length > 0 ? null : groupsByContent(columns);
  if (!groups) return { groups };
  const description = say.oneCardInARow();
  return {
    groups,
    doubt: { description, choices: { sideBySide: false }, keep: { sideBySide: true } },
  };
}

function ownRoles(names: string[]): Partial<ColumnRoles> {
  return Object.fromEntries(names.map((_, index) => [ROLES[index], index]));
}

/** The teacher's choices, and what the source knows of the parts and columns that they leave. */
function settledRoles(choices: Choices, known: Partial<ColumnRoles> = {}): Partial<ColumnRoles> {
  const taken = ROLES.map((role) => choices[role]).filter((column) => column != null);
  const settled = ROLES.map((role) => {
    const fallback = taken.includes(known[role] ?? -1) ? undefined : known[role];
    return [role, choices[role] === undefined ? fallback : choices[role]] as const;
  });
  return Object.fromEntries(settled.filter(([, column]) => column !== undefined));
}

export function guessRoles(
  columns: Profile[],
  settled: Partial<ColumnRoles>,
  names: string[],
): { roles: ColumnRoles; score: number; doubt?: Doubt } {
  const rolesOf = (sides: Sides): ColumnRoles => ({
    frontColumn: sides.front?.index ?? null,
    backColumn: sides.back?.index ?? null,
    ...guessHints(columns, sides, settled),
    ...settled,
  });
  const ranked = rankSides(columns, settled);
  const { guess = {}, score = 0 } = ranked[0] ?? {};
  const roles = rolesOf(guess);
  const second = closeSecond(ranked);
  if (!second?.front || !second.back) return { roles, score };
  return { roles, score, doubt: otherSides(roles, rolesOf(second), names) };
}

export function otherSides(keep: ColumnRoles, choices: ColumnRoles, names: string[]): Doubt {
  const front = nameColumn(choices.frontColumn ?? 0, names);
  const back = nameColumn(choices.backColumn ?? 0, names);
  return { description: say.otherSides({ front, back }), choices, keep };
}

/** By its name, or else by its place. */
export function nameColumn(index: number, names: string[]): Message {
  const name = names[index]?.slice(0, 40).toWellFormed();
  return name ? say.namedColumn({ name }) : say.numberedColumn({ number: index + 1 });
}
