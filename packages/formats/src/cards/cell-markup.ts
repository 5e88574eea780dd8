// Cells that were written for a flashcard program, which would show their markup as formatting.
import { readField } from '../anki/read-note';
import { cellOfContent } from '../cell-of-runs';
import { htmlOfMarkdown } from '../document/markdown';
import { tally } from '../measures';
import { isLine, type Cell, type Row, type Table } from '../table';
import { TextAllowance } from '../text-allowance';

const SAMPLE_ROWS = 1000;
const FEWEST_CELLS = 3;

const TAGS =
  'br|hr|p|b|i|u|ruby|r[btp]|su[bp]|strong|em|span|div|font|small|mark|code|[uo]l|li|img';
/** Such as `<html>` or `List<String>`, which are there to be read. */
const OTHER_TAG = new RegExp(
  String.raw`<(?!/?(?:${TAGS}|a|abbr|acronym)\b)[a-z]\w*[ >]|^<\w+>$`,
  'i',
);
const BLOCK = /<\/(?:p|div|li)>|<br/i;

interface Markup {
  /** What only markup has. Its first group, if any, says which of the markup's signs it is. */
  sign: RegExp;
  /** The cells to read, once a table is known to have it. */
  mayHold: RegExp;
  read(text: string): Cell;
}

const readHtml = (html: string): Cell => cellOfContent(readField(html));

const BOLD = /(?<![A-Za-z\d*)])\*\*[^*\s](?:[^*]{0,300}[^*\s])?\*\*/;
/** In TeX and in a path, a small letter follows. */
const WRITTEN_LINE_END = /(?<=[^\s"'\\])(?: ?\\n)+ ?(?=[\p{Lu}\p{Lo}\d•-])/u;

const MARKUPS: Markup[] = [
  { sign: BOLD, mayHold: BOLD, read: (text) => readHtml(htmlOfMarkdown(text)) },
  {
    sign: new RegExp(
      String.raw`(?<=[^>]|<\/\w{1,6}>)<\/(${TAGS})>|\S ?<br ?\/?> ?\S|<img src=|\[sound:|\p{L}&#?\w{2,6};`,
      'iu',
    ),
    mayHold: new RegExp(
      String.raw`</?(?:${TAGS})(?:\s+[\w-]+=|\s*/?>)|&#?\w{2,6};|\[sound:|\\[([]`,
      'i',
    ),
    read: (text) => readHtml(BLOCK.test(text) ? text : text.replaceAll('\n', '<br>')),
  },
  {
    sign: WRITTEN_LINE_END,
    // In a line of code, it is there to be read.
    mayHold: /^(?![^]*\(["'])[^]*\\n/,
    read: (text) => text.split(WRITTEN_LINE_END).join('\n'),
  },
];

/** Markup has the same few signs again and again. A list about it has a new one on each card. */
function isWrittenIn({ sign }: Markup, texts: string[], rows: number): boolean {
  const signs = texts.map((text) => sign.exec(text)).filter((found) => found !== null);
  const repeats = Math.max(0, ...tally(signs.map(([, name]) => name)).values());
  return (
    repeats >= Math.min(FEWEST_CELLS, Math.max(2, rows - 1)) &&
    texts.filter((text) => OTHER_TAG.test(text)).length <= repeats / 10
  );
}

export function withMarkupRead(table: Table): Table {
  const { rows } = table;
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !isLine(row));
  const texts = sample
    .flatMap(({ cells }) => cells)
    .filter((cell): cell is string => typeof cell === 'string' && /[*<&[\\]/.test(cell));
  const used = MARKUPS.filter((markup) => isWrittenIn(markup, texts, sample.length));
  if (used.length === 0) return table;
  const readCell = (cell: Cell): Cell => {
    if (typeof cell !== 'string' || OTHER_TAG.test(cell)) return cell;
    return used.find(({ mayHold }) => mayHold.test(cell))?.read(cell) ?? cell;
  };
  const read: Row[] = [];
  const allowance = new TextAllowance();
  for (const row of rows) allowance.addRow(read, { ...row, cells: row.cells.map(readCell) });
  return { ...table, rows: read };
}
