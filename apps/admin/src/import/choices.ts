import type { Choices, Layout } from './operations';

export const ROLES = [
  'frontColumn',
  'backColumn',
  'frontHintColumn',
  'backHintColumn',
  'sectionColumn',
] as const;
export type Role = (typeof ROLES)[number];

/** The layout with the roles that were just chosen, so that a quick second click builds on the first. */
export function asChosen(layout: Layout, choices: Choices): Layout {
  const chosen = ROLES.filter((role) => choices[role] !== undefined);
  return { ...layout, ...Object.fromEntries(chosen.map((role) => [role, choices[role]])) };
}

export function roleOf(layout: Layout, column: number): Role | undefined {
  return ROLES.find((role) => layout[role] === column);
}

/** Choosing a column ends the guessing, which must not lose the cards beside the first. */
function keepingSideBySide({ sideBySide }: Layout): Choices {
  return sideBySide ? { sideBySide } : {};
}

/**
 * Gives the column that role, or none. A side that loses its column gets another in exchange. Null
 * where the front would be left with no column.
 */
export function withRole(layout: Layout, column: number, role: Role | undefined): Choices | null {
  const columns = Object.fromEntries(ROLES.map((name) => [name, layout[name]]));
  const former = roleOf(layout, column);
  const isSide = (name?: Role): boolean => name === 'frontColumn' || name === 'backColumn';
  if (former) columns[former] = role && isSide(former) && isSide(role) ? layout[role] : null;
  if (role) columns[role] = column;
  const isFree = (index: number): boolean =>
    index !== column && !Object.values(columns).includes(index);
  columns.frontColumn ??= layout.columns.find(({ index }) => isFree(index))?.index ?? null;
  if (columns.frontColumn === null) {
    if (columns.backColumn === null || columns.backColumn === column) return null;
    [columns.frontColumn, columns.backColumn] = [columns.backColumn ?? null, null];
  }
  return { ...columns, ...keepingSideBySide(layout), frontsOnly: columns.backColumn === null };
}

export function withSidesSwapped(layout: Layout): Choices {
  return {
    frontColumn: layout.backColumn,
    backColumn: layout.frontColumn,
    frontHintColumn: layout.backHintColumn,
    backHintColumn: layout.frontHintColumn,
    ...keepingSideBySide(layout),
  };
}

export type RowRole = 'header' | 'card' | 'leftOut';

export function withRow(choices: Choices, layout: Layout, row: number, role: RowRole): Choices {
  const listed = (rows: Choices['rowsTaken'], isIn: boolean): number[] => [
    ...(rows ?? []).filter((other) => other !== row),
    ...(isIn ? [row] : []),
  ];
  return {
    ...choices,
    ...(layout.headerRow === row && { hasHeader: false, headerRow: null }),
    ...(role === 'header' && { hasHeader: true, headerRow: row }),
    rowsTaken: listed(choices.rowsTaken, role === 'card'),
    rowsLeftOut: listed(choices.rowsLeftOut, role === 'leftOut'),
  };
}

function sharedLength(most: number, isSame: (offset: number) => boolean): number {
  let length = 0;
  while (length < most && isSame(length)) length++;
  return length;
}

const lineCount = (text: string): number => text.split('\n').length;

/** The choices that still hold after an edit of the text. Null where it is now another list. */
export function choicesAfterEdit(choices: Choices, before: string, after: string): Choices | null {
  const most = Math.min(before.length, after.length);
  const start = sharedLength(most, (at) => before[at] === after[at]);
  const end = sharedLength(most - start, (at) => before.at(-1 - at) === after.at(-1 - at));
  if (2 * (start + end) < before.length) return null;
  if (lineCount(before) === lineCount(after)) return choices;

  // The rows from the edit on have other numbers now.
  const edited = lineCount(before.slice(0, start + 1));
  const stays = (row: number): boolean => row < edited || start === before.length;
  const { headerRow, rowsTaken, rowsLeftOut, ...rest } = choices;
  return {
    ...rest,
    ...(headerRow && stays(headerRow) && { headerRow }),
    ...(rowsTaken && { rowsTaken: rowsTaken.filter(stays) }),
    ...(rowsLeftOut && { rowsLeftOut: rowsLeftOut.filter(stays) }),
  };
}
