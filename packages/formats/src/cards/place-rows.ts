import { profileColumns } from '../guessing/columns';
import { guessRoles, ROLES, type TableLayout } from '../guessing/guess-layout';
import { sectionName } from '../guessing/headings';
import { isTitleRow } from '../guessing/side-by-side';
import type { Choices, ColumnRoles } from '../reading';
import { isTyped, isWide, textOf, type Row, type Table } from '../table';

/** Where in the table one card stands. */
export interface Place {
  row: Row;
  roles: ColumnRoles;
  section: string;
}

/** The rows from one heading or header to the next. */
interface Block {
  heading?: Row;
  header: Row | null;
  rows: Row[];
}

function blocksOf(table: Table, { otherRows, header }: TableLayout): Block[] {
  const blocks: Block[] = [{ header, rows: [] }];
  for (const row of table.rows) {
    const reason = otherRows.get(row);
    const last = blocks.at(-1) as Block;
    if (reason === 'HEADING') blocks.push({ ...last, heading: row, rows: [] });
    else if (reason === 'HEADER') blocks.push({ ...last, header: row, rows: [] });
    else if (reason === undefined) last.rows.push(row);
  }
  return blocks.filter(({ rows }) => rows.length > 0);
}

/** Each card's row and columns, in the order of the deck. */
export function placeRows(
  table: Table,
  layout: TableLayout,
  choices: Choices,
  sectionColumn: number | null,
): Place[] {
  const isOpen = ROLES.every((role) => choices[role] === undefined);
  const hasTables = table.rows.some((row) => isWide(row) && !isTyped(row));
  const rolesByHeader = new Map([[layout.names.join(), layout.roles]]);

  /** The second line of a header heads no table of its own. */
  const isOwnHeader = ({ number }: Row): boolean => number - 1 !== layout.header?.number;

  /** A later table with another header has its own columns. */
  function rolesOf({ header, rows }: Block): ColumnRoles {
    if (!isOpen || !header || !isOwnHeader(header) || layout.groups) return layout.roles;
    const names = header.cells.map(textOf);
    const roles =
      rolesByHeader.get(names.join()) ?? guessRoles(profileColumns(rows, names), {}, names).roles;
    rolesByHeader.set(names.join(), roles);
    return roles;
  }

  return blocksOf(table, layout).flatMap((block) =>
    inEachGroup(rolesOf(block), layout).flatMap((roles) =>
      block.rows.map((row) => ({
        row,
        roles: hasTables && isTyped(row) ? rolesOfLine(roles) : roles,
        section:
          sectionColumn === null
            ? (row.section ?? titleOver(roles, block, layout))
            : textOf(row.cells[sectionColumn]),
      })),
    ),
  );
}

/** Cards that stand side by side may have a title each. */
function titleOver(
  { frontColumn }: ColumnRoles,
  { heading, header }: Block,
  { groups }: TableLayout,
): string {
  const titles = [heading, header].find((row) => row && groups && isTitleRow(row, groups));
  const [start] = groups?.find((group) => group.includes(frontColumn ?? -1)) ?? [];
  return titles ? textOf(titles.cells[start ?? 0]) : heading ? sectionName(heading) : '';
}

/** A line beside a table has its two sides, whatever columns the table's are in. */
function rolesOfLine({ frontColumn, backColumn }: ColumnRoles): ColumnRoles {
  const isTurned = frontColumn === 1 && backColumn === 0;
  return {
    frontColumn: isTurned ? 1 : 0,
    backColumn: isTurned ? 0 : 1,
    frontHintColumn: null,
    backHintColumn: null,
  };
}

/** The same roles, moved along to each card of a row. */
function inEachGroup(roles: ColumnRoles, { groups }: TableLayout): ColumnRoles[] {
  if (!groups?.[0]) return [roles];
  const [first] = groups;
  return groups.map((group) => {
    const moved = { ...roles };
    for (const role of ROLES) moved[role] = group[first.indexOf(roles[role] ?? -1)] ?? null;
    return moved;
  });
}
