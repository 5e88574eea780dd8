// A quiz with a row for each option, and a column that marks the right ones.
import { wordiness, type Profile } from '../guessing/columns';
import type { TableLayout } from '../guessing/guess-layout';
import { firstFreeColumn, withCell, type Reworked } from '../guessing/reworked';
import { joinCells } from '../lines';
import { countWords, mean, share } from '../measures';
import { textOf, type Row, type Table } from '../table';
import { MOST_OPTIONS } from './find-options';
import { holdsTicks, isTick } from './ticks';

/** A question stands in the first of its rows, or in each. */
function byQuestion(rows: Row[], { index }: Profile): Row[][] {
  const groups: Row[][] = [];
  let asked = '';
  for (const row of rows) {
    const text = textOf(row.cells[index]);
    if (groups.length === 0 || (text !== '' && text !== asked)) groups.push([]);
    asked = text || asked;
    groups.at(-1)?.push(row);
  }
  return groups;
}

/** A topic stands beside several rows too. */
const holdsQuestions = ({ label, questions, filled }: Profile): boolean =>
  questions > 0.3 ||
  (label ? label.meaning.includes('question') : mean(filled.map(countWords)) > 4);

/** The rows of a question's other options are listed as notes. */
export function withOptionRowsJoined(
  table: Table,
  { columns, otherRows }: TableLayout,
): Reworked | undefined {
  const marks = columns.findLast(
    (column) => holdsTicks(column) && share(column.texts, isTick) > 0.1,
  );
  if (!marks) return undefined;
  // A wrong option with no mark is alone in its row, and so has passed for a heading.
  const rows = table.rows.filter((row) => !/HEADER|TITLE/.test(otherRows.get(row) ?? ''));
  const isRight = ({ cells }: Row): boolean => isTick(cells[marks.index]);
  // Two rows may be a true statement and a false one about a passage.
  const isAQuestion = (group: Row[], { questions }: Profile): boolean =>
    group.length > (questions > 0.3 ? 1 : 2) &&
    group.length <= MOST_OPTIONS &&
    group.filter(isRight).length === 1;
  const texts = columns.filter(
    (column) => column !== marks && column.counting + column.codes < 0.5,
  );
  const [question] = texts
    .toSorted((a, b) => b.meanLength - a.meanLength)
    .slice(0, MOST_OPTIONS)
    .filter(
      (column) =>
        column.numbers < 0.5 &&
        holdsQuestions(column) &&
        share(byQuestion(rows, column), (group) => isAQuestion(group, column)) > 0.7,
    );
  const variety = (column: Profile): number => new Set(column.filled).size + wordiness(column);
  const [option] = texts
    .filter((column) => column !== question && column.fullness > 0.9)
    .sort((a, b) => variety(b) - variety(a));
  const groups = question ? byQuestion(rows, question) : [];
  if (!question || !option || groups.length < 2) return undefined;

  const backColumn = firstFreeColumn(table);
  const changed = new Map(
    groups.flatMap((group) => {
      const right = joinCells(group.filter(isRight).map(({ cells }) => cells[option.index] ?? ''));
      return group.map((row, at): [Row, Row] => [
        row,
        at === 0 ? withCell(row, backColumn, right) : { ...row, kind: 'DETAIL' },
      ]);
    }),
  );
  return {
    table: {
      ...table,
      rows: table.rows.map((row) => changed.get(row) ?? row),
      roles: { frontColumn: question.index, backColumn },
    },
  };
}
