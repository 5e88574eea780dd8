// Tables whose rows are not their cards: boxes of lists, grids, and lists that run across the page.
import { BOTH_SIDES, linesOfCell } from '../lines';
import { NOT_LATIN } from '../languages/scripts';
import { countWords, mean, share } from '../measures';
import { filledCells, isFilled, isLine, isWide, textOf, type Cell, type Row } from '../table';
import { looksEnglish, profileColumns } from './columns';
import { namesASection } from './headings';
import { readLabel } from './labels';
import { sidesDiffer } from './relations';

/** They are laid out to fit a page or two. */
const MOST_ROWS = 3000;
const MOST_NAMES = 8;
const SUM = /^[\d.,]+(?: ?[-+−×x*÷/:] ?[\d.,]+)+ ?= ?[\d.,]+$/;
const IN_TWO_SCRIPTS = new RegExp(
  String.raw`^[\p{sc=Latin}\P{L}]{2,60}?[:=–-] ?${NOT_LATIN.source}\P{sc=Latin}*$`,
  'u',
);
const NUMBERED = /^\d{1,3}[.)] /;

type Unnumbered = Omit<Row, 'number'>;
/** Takes the rows of one table, and gives nothing where they are not of its kind. */
type Unfolding = (table: Cell[][]) => Unnumbered[] | undefined;

const textLines = (cell: Cell): string[] => textOf(cell).split('\n').filter(Boolean);
const heading = (cell: Cell): Unnumbered => ({ kind: 'HEADING', cells: [cell] });
const asLine = (cell: Cell): Unnumbered => ({ kind: 'LINE', cells: [cell] });

function transposed(table: Cell[][]): Cell[][] {
  const width = Math.max(...table.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => table.map((cells) => cells[column] ?? ''));
}

const downEachColumn = (table: Cell[][]): Cell[] => transposed(table).flat().filter(isFilled);

/** Each cell holds a list of its own, or has the title of the one below. */
const boxesOfLists: Unfolding = (table) => {
  const isList = (cell: Cell): boolean =>
    textLines(cell).length > 2 && share(textLines(cell), (line) => BOTH_SIDES.test(line)) > 0.6;
  const boxes = table.filter((cells) => cells.some(isList));
  if (boxes.length < table.length / 2 || !boxes.flat().filter(isFilled).every(isList))
    return undefined;
  return downEachColumn(table).flatMap((cell) => {
    const lines = isList(cell) ? linesOfCell(cell) : [cell];
    return lines.map((line, at) =>
      at > 0 || BOTH_SIDES.test(textOf(line)) ? asLine(line) : heading(line),
    );
  });
};

/** Each cell is a card. In two columns, `go - went` may as well be the front of `gehen - ging`. */
const gridOfPairs: Unfolding = (table) => {
  const isCard = (text: string): boolean =>
    SUM.test(text) ||
    IN_TWO_SCRIPTS.test(text) ||
    (BOTH_SIDES.test(text) && !text.includes('\n') && NUMBERED.test(text));
  const cells = downEachColumn(table);
  const body = table.slice(1).flat().filter(isFilled).map(textOf);
  if (body.length < 4 || share(body, isCard) < 0.97) return undefined;
  return cells.map((cell) => (isCard(textOf(cell)) ? asLine(cell) : heading(cell)));
};

/** Cards to cut out, each with its front above its back. */
const gridOfCards: Unfolding = (table) => {
  const cells = table.flat().filter(isFilled);
  const isGrid =
    cells.length > 2 * table.length && cells.every((cell) => textLines(cell).length === 2);
  return isGrid && table.length > 1
    ? cells.map((cell) => ({ cells: linesOfCell(cell) }))
    : undefined;
};

/** Two cells side by side, whose lines are pairs. */
const listsInStep: Unfolding = (table) => {
  const isInStep = ([front = '', back = '', other]: Cell[]): boolean =>
    textLines(front).length === textLines(back).length && other === undefined;
  const pairs = table.filter((cells) => cells.length > 1);
  const lists = pairs.filter((cells) => cells.some((cell) => textLines(cell).length > 1));
  const lines = pairs.flat().flatMap(textLines);
  const counts = lists.flat().map((cell) => textLines(cell).length);
  if (
    lists.length < pairs.length / 3 ||
    share(lists, isInStep) < 0.7 ||
    mean(counts) < 4 ||
    mean(lines.map(countWords)) > 3 ||
    lines.some((line) => /^\w[.)] /.test(line))
  )
    return undefined;
  // Where a line is missing, nothing says which, so those two cells stay whole.
  return table.flatMap((cells): Unnumbered | Unnumbered[] => {
    if (cells.length === 1) return cells.map(heading);
    return isInStep(cells)
      ? transposed(cells.map(linesOfCell)).map((pair) => ({ cells: pair }))
      : { cells };
  });
};

/** The fronts in one row and the backs in the next, as on a timeline. */
const acrossThePage: Unfolding = (table) => {
  const pairs = transposed(table);
  const isFull = pairs.length > 3 && pairs.flat().every(isFilled);
  if (
    table.length !== 2 ||
    !isFull ||
    pairs.slice(1).some(([name]) => readLabel(textOf(name))?.isSure)
  )
    return undefined;
  const columns = profileColumns(pairs.map((cells, number) => ({ number, cells })));
  const [front, back] = columns;
  const differ =
    front &&
    back &&
    Math.max(front.numbers - back.numbers, looksEnglish(back) - looksEnglish(front) - 0.4);
  return Math.max(differ ?? 0, sidesDiffer(columns)) > 0.5
    ? pairs.map((cells) => ({ cells }))
    : undefined;
};

/** Words with no backs: a column for each week or word class, or in the order of the alphabet across the rows. */
const gridOfWords: Unfolding = (table) => {
  const [names = [], ...below] = table;
  if (
    names.length < 3 ||
    share(below.flat().filter(isFilled), (cell) => countWords(textOf(cell)) > 2) > 0.05
  )
    return undefined;
  const [first, second] = profileColumns(table.map((cells, number) => ({ number, cells })));
  const startAlike = (end: number): boolean =>
    share(second?.bare ?? [], (text, row) =>
      text.startsWith(first?.bare[row]?.slice(0, end) ?? ''),
    ) > 0.5;
  // `decide` may have its own noun beside it.
  const namesAClass = (name: Cell): boolean =>
    /^(verb|noun|adjective|adverb)$/.test(readLabel(textOf(name))?.meaning ?? '');
  if (
    names.every((name) => namesASection(textOf(name))) ||
    (names.slice(0, 3).every(namesAClass) && !startAlike(1))
  )
    return downEachColumn(table).map((cell) =>
      names.includes(cell) ? heading(cell) : { cells: [cell] },
    );
  const words = table.flat().filter(isFilled);
  const texts = words.map((word) => textOf(word).toLowerCase());
  const inOrder = share(
    texts.slice(1),
    (text, at) => /^\p{L}/u.test(text) && text > (texts[at] ?? ''),
  );
  // `big`, `bigger` and `biggest` are in order too.
  return words.length > 9 && inOrder > 0.9 && !startAlike(-1)
    ? words.map((word) => ({ cells: [word] }))
    : undefined;
};

/** Each part of a card has a row, with its name before it. */
const namedRows: Unfolding = (table) => {
  const names = [...new Set(table.map(([name]) => textOf(name)))];
  const isNamed =
    names.length <= Math.min(table.length / 2, MOST_NAMES) &&
    table.filter(([name]) => textOf(name) === names[0]).length > 2 &&
    table.every(([name], at) => textOf(name) !== textOf(table[at - 1]?.[0])) &&
    table.every(({ length }) => length <= 2) &&
    ['front', 'back'].every((role) => names.some((name) => readLabel(name)?.role === role));
  if (!isNamed) return undefined;
  const cards: Cell[][] = [];
  for (const [name, cell = ''] of table) {
    const column = names.indexOf(textOf(name));
    if (column === 0) cards.push(names.map(() => ''));
    cards.at(-1)?.splice(column, 1, cell);
  }
  return [{ kind: 'HEADER', cells: names }, ...cards.map((cells) => ({ cells }))];
};

const UNFOLDINGS = [
  namedRows,
  boxesOfLists,
  gridOfPairs,
  gridOfCards,
  listsInStep,
  acrossThePage,
  gridOfWords,
];

const WORD_AND_MEANING = /^(\p{L}[^:=\n]{0,25}?)(?:: | [-–=] )\S/u;
const SHORTEST_REMARK = 40;

/** Each card is typed in one cell, and some have a long remark beside them. */
function linesWithRemarks(rows: Row[]): Unnumbered[] | undefined {
  const words = rows.flatMap(({ cells }) => WORD_AND_MEANING.exec(textOf(cells[0]))?.[1] ?? []);
  const remarks = rows.flatMap((row) => filledCells(row).slice(1));
  const isSo =
    !rows.some(isLine) &&
    new Set(words).size > Math.max(5, 0.9 * rows.length) &&
    remarks.length < 0.9 * rows.length &&
    mean(remarks.map(({ length }) => length)) > SHORTEST_REMARK;
  if (!isSo) return undefined;
  return rows.flatMap(({ cells: [card = '', ...others] }): Unnumbered[] => [
    asLine(card),
    ...others.filter(isFilled).map((remark) => ({ kind: 'DETAIL' as const, cells: [remark] })),
  ]);
}

const countedAfresh = (rows: Unnumbered[]): Row[] =>
  rows.map(({ cells, kind }, at) => ({ cells, kind, number: at + 1 }));

/** The rows with a card in each, counted afresh. Undefined where they have that already. */
export function unfold(rows: Row[]): Row[] | undefined {
  const inTable = (row: Row): boolean =>
    isWide(row) && !isLine(row) && row.lastNumber === undefined;
  const [start, end] = [rows.findIndex(inTable), rows.findLastIndex(inTable) + 1];
  if (start === -1 || rows.length > MOST_ROWS) return undefined;
  const lines = linesWithRemarks(rows);
  if (lines) return countedAfresh(lines);
  const table = rows.slice(start, end).filter((row) => filledCells(row).length > 0);
  if (table.length < end - start || table.some(isLine)) return undefined;
  for (const unfolding of UNFOLDINGS) {
    const unfolded = unfolding(table.map(({ cells }) => cells));
    if (unfolded) return countedAfresh([...rows.slice(0, start), ...unfolded, ...rows.slice(end)]);
  }
  return undefined;
}
