import type { Side } from '@deckwright/deck';
import { alignTables } from '../guessing/align-tables';
import { unfold } from '../guessing/unfold';
import { isOwnHeaderRow } from '../own-words';
import { ROLES, type TableLayout } from '../guessing/guess-layout';
import { scriptOfLanguage } from '../languages/scripts';
import type { Choices, Column, Dialect, Doubt, ImportedDeck, Layout, Reading } from '../reading';
import { columnCount, isFilled, richCell, textOf, type Row, type Table } from '../table';
import { divideDocument } from '../text/divide-document';
import { withMarkupRead } from './cell-markup';
import { checkRoles, findProblem } from './find-problem';
import { makeCards, type PlacedCard } from './make-cards';
import { placeRows } from './place-rows';
import { layOut } from './rework-table';
import { excerpt, listSkippedRows } from './skipped-rows';
import { warnOfLosses, warnOfSource } from './warnings';

const ROWS_SHOWN = 50;
const MOST_SECTIONS = 200;

export type TableReading = Required<Omit<Reading, 'loadPicture' | 'rival'>> & {
  doubt?: Doubt & { start?: Row[] };
};

/** Gives every row an outcome: a card, or a reason why not. */
export function readTable(opened: Table, given: Choices, dialect: Dialect): TableReading {
  const { table: written, ...separators } =
    dialect.columnSeparator === undefined ? divideDocument(opened, given) : { table: opened };
  const plain = isForCards(written)
    ? written
    : withMarkupRead({ ...written, rows: alignTables(written.rows) });
  const unfolded = unfoldTable(plain, given);
  const choices = unfolded ? { ...given, sideBySide: false } : given;
  const { table, layout } = layOut(unfolded ?? plain, choices);
  const { roles, names, isOurs } = layout;
  const sectionColumn =
    choices.sectionColumn === undefined ? guessSectionColumn(layout) : choices.sectionColumn;
  const places = placeRows(table, layout, choices, sectionColumn);
  const isExact = isOurs || table.keepsLook === true;
  const placed = makeCards(places, {
    isGuarded: isOurs && dialect.kind === 'TEXT',
    keepsLook: table.keepsLook === true,
    keepsHints: isExact || layout.columns.some(({ label }) => /hint/i.test(label?.role ?? '')),
    convertTex: choices.convertTex === true,
  });
  const sections = groupBySection(placed);
  const deckOf = (title: string, cards: PlacedCard[]): ImportedDeck => ({
    title,
    frontLanguage: namedLanguage(layout, 'front'),
    backLanguage: namedLanguage(layout, 'back'),
    tags: table.tags ?? [],
    credit: null,
    cards: cards.map(({ card }) => card),
  });
  const decks =
    choices.deckEach === 'SECTION' && sections.size > 0
      ? [...sections].map(([name, cards]) => deckOf(name || (table.title ?? ''), cards))
      : [deckOf(table.title ?? '', placed)];

  // What we wrote as UTF-8 is not garbled, whatever its cards hold.
  const isTrusted = choices.encoding !== undefined || (isExact && dialect.encoding === 'utf-8');
  const problems = decks.map(({ cards }) =>
    findProblem(cards, isTrusted ? undefined : dialect.encoding),
  );
  const width = Math.max(columnCount(table.rows), names.length, 2);
  return {
    dialect: { ...dialect, ...separators },
    layout: {
      ...describeLayout(table, layout, sectionColumn, [...sections.keys()]),
      sideBySide: unfolded !== undefined || layout.groups !== null,
    },
    decks,
    skipped: listSkippedRows(
      table,
      layout.otherRows,
      new Set(placed.map(({ place }) => place.row)),
    ),
    warnings: [
      ...warnOfLosses(layout, places, placed, choices, sectionColumn),
      ...warnOfSource(opened),
    ],
    doubt: (unfolded ? undefined : opened.doubt) ?? table.doubt ?? layout.doubt,
    problem: checkRoles(roles, width) ?? problems.find(Boolean) ?? null,
  };
}

/** Whether a program wrote it, with a card in each row and each cell just as it is meant. */
function isForCards({ columnNames, keepsLook, rows }: Table): boolean {
  return columnNames !== undefined || keepsLook === true || isOwnHeaderRow(rows[0]);
}

/** Not once the teacher has chosen among its columns. */
function unfoldTable(table: Table, choices: Choices): Table | undefined {
  const isOpen = ([...ROLES, 'columnSeparator'] as const).every((name) => choices[name] == null);
  const rows =
    !isForCards(table) && (choices.sideBySide ?? isOpen) ? unfold(table.rows) : undefined;
  return rows && divideDocument({ ...table, rows, doubt: undefined }, {}).table;
}

function guessSectionColumn({ columns, roles }: TableLayout): number | null {
  const column = columns.find(
    ({ index, label, filled }) =>
      label?.role === 'section' &&
      new Set(filled).size > 1 &&
      !Object.values(roles).includes(index),
  );
  return column?.index ?? null;
}

/** Empty where there are too few sections, or too many, for each to be a deck. */
function groupBySection(cards: PlacedCard[]): Map<string, PlacedCard[]> {
  const sections = new Map<string, PlacedCard[]>();
  for (const card of cards) {
    const name = excerpt(card.place.section);
    const section = sections.get(name) ?? [];
    section.push(card);
    sections.set(name, section);
  }
  return sections.size > 1 && sections.size <= MOST_SECTIONS ? sections : new Map();
}

/** `Japanese` above Latin letters is no Japanese to print. */
function namedLanguage({ columns, roles }: TableLayout, side: Side): string | null {
  const column = columns.find(({ index }) => index === roles[`${side}Column`]);
  const language = column?.label?.language;
  if (!language || scriptOfLanguage(language) !== column.script) return null;
  return language;
}

function describeLayout(
  { rows, columnNames }: Table,
  { roles, header, names, otherRows }: TableLayout,
  sectionColumn: number | null,
  sections: string[],
): Omit<Layout, 'sideBySide'> {
  return {
    ...roles,
    hasHeader: columnNames ? null : header !== null,
    headerRow: header?.number ?? null,
    sectionColumn,
    sections,
    columns: listColumns(
      rows.filter((row) => !otherRows.has(row)),
      names,
    ),
    rows: rows
      .slice(0, ROWS_SHOWN)
      .map(({ number, cells }) => ({ number, cells: cells.map((cell) => richCell(cell)) })),
    rowCount: rows.length,
  };
}

function listColumns(rows: Row[], names: string[]): Column[] {
  return Array.from({ length: Math.max(columnCount(rows), names.length) }, (_, index) => {
    const first = rows.find((row) => isFilled(row.cells[index]));
    const name = names[index] ?? '';
    return first || name ? [{ index, name, example: excerpt(textOf(first?.cells[index])) }] : [];
  }).flat();
}
