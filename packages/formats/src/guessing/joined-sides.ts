// Sides that are spread over several columns: the forms of a verb, its meanings, or the parts of a sum.
import { joinCells } from '../lines';
import { matching } from '../measures';
import { isFilled, type Cell, type Row, type Table } from '../table';
import { isNamedAsAMeaning, wordiness, type Profile } from './columns';
import { guessRoles, type TableLayout } from './guess-layout';
import { areFormsOf } from './relations';
import { firstFreeColumn, withCell, type Reworked } from './reworked';
import { lengthOfSeries } from './series';
import { isASide } from './sides';

/** More are a whole conjugation. */
const MOST_FORMS_IN_A_HINT = 3;
const MOST_FORMS = 8;

function joined({ cells }: Row, columns: Profile[], between: string): Cell {
  const parts = columns.map(({ index }) => cells[index] ?? '');
  return joinCells(parts.filter(isFilled), between);
}

/** The columns that it is made of stay, to be chosen instead. */
function withSide(
  table: Table,
  { otherRows }: TableLayout,
  parts: Profile[],
  sideOf: (row: Row) => Cell,
): Table {
  const column = firstFreeColumn(table);
  return {
    ...table,
    rows: table.rows.map((row) => (otherRows.has(row) ? row : withCell(row, column, sideOf(row)))),
    metadataColumns: [...(table.metadataColumns ?? []), ...parts.map(({ index }) => index)],
  };
}

/** `7`, `×`, `8`, `=` and `56`, each in a cell. */
export function withSumsJoined(table: Table, layout: TableLayout): Reworked | undefined {
  const { columns } = layout;
  const equals = columns.findIndex(({ texts }) => matching(texts, /^=$/) > 0.8);
  const sum = columns.slice(0, equals).slice(columns[0]?.counting && equals % 2 === 0 ? 1 : 0);
  const result = columns[equals + 1];
  if (equals < 3 || !result || !sum.some(({ filled }) => matching(filled, /^[-+−×x*÷/:·]$/) > 0.8))
    return undefined;
  const parts = [...sum, ...columns.slice(equals, equals + 1)];
  return {
    table: {
      ...withSide(table, layout, parts, (row) => joined(row, sum, ' ')),
      roles: { frontColumn: firstFreeColumn(table), backColumn: result.index },
    },
  };
}

const isNamedOtherwise = ({ label }: Profile): boolean =>
  /^(?:side|back|reading)$/.test(label?.role ?? '');

/** The first column whose forms follow it, with all of them. */
function findForms(columns: Profile[]): { word: Profile; forms: Profile[] } | undefined {
  for (const [at, word] of columns.slice(0, MOST_FORMS).entries()) {
    if (wordiness(word) < 0.5) continue;
    const after = columns.slice(at + 1, at + 1 + MOST_FORMS);
    const runs = after.map((_, last) => after.slice(0, last + 1)).slice(1);
    const forms = runs.findLast((run) => !run.some(isNamedOtherwise) && areFormsOf(word, run));
    if (forms) return { word, forms };
  }
  return undefined;
}

/** `go`, `went`, `gone`: the other forms are the back, or its hint where there is a translation. */
export function withFormsJoined(table: Table, layout: TableLayout): Reworked | undefined {
  const { word, forms = [] } = findForms(layout.columns) ?? {};
  if (!word) return undefined;
  const others = layout.columns.filter((column) => !forms.includes(column));
  const hasMeaning = others.some((column) => column !== word && isASide(column, others));
  const chosen = hasMeaning ? {} : { frontColumn: word.index, backColumn: null };
  const { roles } = guessRoles(others, chosen, layout.names);
  if (roles.frontColumn !== word.index && roles.backColumn !== word.index) return undefined;
  if (hasMeaning && forms.length > MOST_FORMS_IN_A_HINT) return { table: { ...table, roles } };
  return {
    table: {
      ...withSide(table, layout, forms, (row) => joined(row, forms, ', ')),
      roles: { ...roles, [hasMeaning ? 'backHintColumn' : 'backColumn']: firstFreeColumn(table) },
    },
  };
}

/** `Meaning 1`, `Meaning 2`. */
export function withMeaningsJoined(table: Table, layout: TableLayout): Reworked | undefined {
  const { columns, names } = layout;
  if (!columns.some(({ index }) => lengthOfSeries(names, index) > 1)) return undefined;
  // The teacher's choice must not move the new column.
  const { roles } = guessRoles(columns, {}, names);
  const [first] = columns.filter(({ index }) => index === roles.backColumn);
  if (!first || !isNamedAsAMeaning(first)) return undefined;
  const end = first.index + lengthOfSeries(names, first.index);
  const meanings = columns.filter(
    ({ index, fullness }) => index >= first.index && index < end && fullness > 0,
  );
  if (meanings.length < 2) return undefined;
  return {
    table: {
      ...withSide(table, layout, meanings, (row) => joined(row, meanings, '\n')),
      roles: { ...roles, backColumn: firstFreeColumn(table) },
    },
  };
}
