import { isEmptyFace, Refusal, withWords } from '@deckwright/deck';
import type { ListFace } from '../deck';
import { isOwnCsvHeader, unguardFormula } from '../export/write-csv';
import { say } from '../messages';
import type {
  Choices,
  Column,
  ColumnRoles,
  ImportedCard,
  Layout,
  SkippedRows,
  SkipReason,
} from '../reading';
import { columnCount, filledCells, richCell, textOf, type Row, type Table } from '../table';
import { findHeader } from './find-header';
import { guessColumns } from './guess-columns';
import { readLabel } from './labels';

const EXCERPT_LENGTH = 60;

interface Cards {
  layout: Layout;
  cards: ImportedCard[];
  skipped: SkippedRows[];
  problem: Refusal | null;
}

/** Gives every row an outcome: a card, or a reason why not. */
export function makeCards(table: Table, choices: Choices, mayBeOwnCsv: boolean): Cards {
  const { titles, header } = findHeader(table.rows, table.columnNames ? false : choices.hasHeader);
  const names = table.columnNames ?? header?.cells.map(textOf) ?? [];
  const written = table.rows.slice(titles.length + (header ? 1 : 0));
  const body =
    mayBeOwnCsv && isOwnCsvHeader(names)
      ? written.map((row) => ({ ...row, cells: row.cells.map(textOf).map(unguardFormula) }))
      : written;
  const columns = listColumns(body, names);
  const content = columns.filter(({ index }) => !table.metadataColumns?.includes(index));
  const roles = guessColumns(body, content, {
    ...table.roles,
    ...Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined)),
  });

  const cards: ImportedCard[] = [];
  const skipped: SkippedRows[] = [];
  const skip = (row: Row, reason: SkipReason): void => {
    const text = filledCells(row).join(' · ').slice(0, EXCERPT_LENGTH).toWellFormed();
    skipped.push({ firstRow: row.number, lastRow: row.number, reason, text });
  };
  for (const title of titles) skip(title, 'TITLE');
  if (header) skip(header, 'HEADER');
  const hintIsNamed = readLabel(names[roles.frontHintColumn ?? -1] ?? '')?.role === 'hint';
  for (const row of body) {
    const card = makeCard(row, roles, hintIsNamed);
    if (row.unprintable) skip(row, row.unprintable);
    else if (isEmptyFace(card.front) && isEmptyFace(card.back)) skip(row, 'NOTHING_IN_COLUMNS');
    else cards.push(card);
  }
  return {
    layout: {
      ...roles,
      hasHeader: table.columnNames ? null : header !== null,
      columns,
      headerRow: header?.number ?? null,
      sideBySide: false,
      sectionColumn: null,
      sections: [],
      rows: table.rows
        .slice(0, 50)
        .map(({ number, cells }) => ({ number, cells: cells.map(richCell) })),
      rowCount: table.rows.length,
    },
    cards,
    skipped: [...skipped, ...emptyRows(table.rows)].sort((a, b) => a.firstRow - b.firstRow),
    problem: checkRoles(roles, Math.max(columnCount(body), names.length, 2)),
  };
}

function listColumns(rows: Row[], names: string[]): Column[] {
  return Array.from({ length: Math.max(columnCount(rows), names.length) }, (_, index) => {
    const first = rows.find((row) => row.cells[index] || row.pictures?.[index]);
    const example = textOf(first?.cells[index]).slice(0, EXCERPT_LENGTH).toWellFormed();
    const name = names[index] ?? '';
    return first || name ? [{ index, name, example }] : [];
  }).flat();
}

function makeCard(row: Row, roles: ColumnRoles, hintIsNamed: boolean): ImportedCard {
  const face = (column: number | null, hintColumn: number | null): ListFace =>
    withWords(
      {
        hint: textOf(row.cells[hintColumn ?? -1]),
        picture: richCell(row.cells[column ?? -1]).picture ?? row.pictures?.[column ?? -1] ?? null,
        text: '',
      },
      richCell(row.cells[column ?? -1]),
    );
  const front = face(roles.frontColumn, roles.frontHintColumn);
  const back = face(roles.backColumn, roles.backHintColumn);
  // A word written in kana is its own reading.
  if (front.hint === front.text && !hintIsNamed) front.hint = '';
  // Anki notes often keep their picture in a field of its own.
  if (!front.picture && !back.picture && roles.backColumn !== null) {
    back.picture = row.pictures?.find((name, column) => name && !row.cells[column]) ?? null;
  }
  return { row: row.number, front, back };
}

function emptyRows(rows: Row[]): SkippedRows[] {
  return rows.flatMap((row, index) => {
    const firstRow = (rows[index - 1]?.number ?? row.number) + 1;
    return firstRow < row.number
      ? [{ firstRow, lastRow: row.number - 1, reason: 'EMPTY', text: '' }]
      : [];
  });
}

function checkRoles(roles: ColumnRoles, count: number): Refusal | null {
  const used = Object.values(roles).filter((column) => column !== null);
  const missing = used.find((column) => column < 0 || column >= count);
  if (missing !== undefined) {
    return new Refusal('BAD_USER_INPUT', say.noSuchColumn({ column: missing, last: count - 1 }));
  }
  return new Set(used).size < used.length ? new Refusal('BAD_USER_INPUT', say.columnTwice()) : null;
}
