import {
  NO_CONTENT,
  readForeignHtml,
  withoutRuby,
  type ForeignBlock,
  type ForeignContent,
} from '@deckwright/deck';
import { cellOfContent, type FindPicture } from '../cell-of-runs';
import { tooMuchText } from '../limits';
import { splitAtLineEnds } from '../lines';
import type { PictureLoader } from '../reading';
import type { Row, Table } from '../table';
import { TextAllowance } from '../text-allowance';

/** All of it is held as a tree. */
const MAX_HTML_CHARACTERS = 50_000_000;
const EMBEDDED_PICTURE = /^data:image\/[\w+.-]+;base64,/;
/** A code editor colours whatever is copied from it. */
const CODE_FONT = /font-family:[^;<>]{0,200}monospace/i;

/** As many spaces as a level of a list counts for. */
const INDENT = 4;

type Setting = Pick<Row, 'kind' | 'depth' | 'marker'>;

export interface ReadDocument {
  table: Table;
  loadPicture: PictureLoader;
}

function linesOf(paragraph: ForeignContent): ForeignContent[] {
  return splitAtLineEnds(paragraph.runs).map((runs, index) =>
    index === 0 ? { ...paragraph, runs } : { runs, pictures: [], hasLostFormula: false },
  );
}

function spansItsRow([first, ...others]: ForeignContent[]): boolean {
  const isText = (first?.runs.length ?? 0) > 0 && first?.pictures.length === 0;
  return isText && others.length > 0 && others.every((content) => content === NO_CONTENT);
}

function* rowsOf(block: ForeignBlock): Generator<Setting & { contents: ForeignContent[] }> {
  if (block.kind === 'table') {
    // A table of one column is a frame round lines.
    const plain = block.rows.every((cells) => cells.length < 2) ? 'LINE' : undefined;
    for (const [index, contents] of block.rows.entries())
      yield {
        kind: spansItsRow(contents) ? 'HEADING' : index === 0 && block.hasHeader ? 'HEADER' : plain,
        contents,
      };
  } else if (block.kind === 'heading')
    yield { kind: 'HEADING', depth: block.level, contents: [block] };
  else {
    const { marker, level = 0 } = block;
    const depth = INDENT * (marker ? Math.max(level - 1, 0) : level);
    for (const [index, line] of linesOf(block).entries()) {
      if (!marker) yield { kind: 'LINE', depth, contents: [line] };
      else if (index === 0) yield { kind: 'ITEM', depth, marker, contents: [line] };
      else yield { kind: 'LINE', depth: depth + INDENT, contents: [line] };
    }
  }
}

export function blocksOf(html: string): ForeignBlock[] {
  if (html.length > MAX_HTML_CHARACTERS) throw tooMuchText();
  return readForeignHtml(html);
}

/** A whole document as one table, in its order. */
export function tableOf(blocks: ForeignBlock[], findPicture: FindPicture): Table {
  const rows: Row[] = [];
  const allowance = new TextAllowance();
  let number = 0;
  for (const block of blocks) {
    for (const { contents, ...setting } of rowsOf(block)) {
      const cells = contents.map((content) => cellOfContent(content, findPicture));
      allowance.addRow(rows, { number: ++number, cells, ...setting });
    }
  }
  return { rows };
}

/** Of its pictures, only those that the page itself holds come along. Nothing is fetched. */
export function readPage(blocks: ForeignBlock[]): ReadDocument {
  const names = new Map<string, string>();
  const sources: string[] = [];
  const table = tableOf(blocks, (source) => {
    if (!EMBEDDED_PICTURE.test(source)) return undefined;
    if (!names.has(source)) names.set(source, String(sources.push(source)));
    return names.get(source);
  });
  const loadPicture: PictureLoader = async (name) =>
    Buffer.from(sources[Number(name) - 1]?.replace(EMBEDDED_PICTURE, '') ?? '', 'base64');
  return { table, loadPicture };
}

function isMoreThanText({ runs, pictures, hasLostFormula }: ForeignContent): boolean {
  return (
    hasLostFormula ||
    pictures.length > 0 ||
    runs.some(({ kind }) => kind !== 'text') ||
    withoutRuby(runs).some(({ marks }) => Object.keys(marks).length > 0)
  );
}

/** The clipboard's HTML, unless it says no more than the plain text beside it. */
export function clipboardBlocks(html: string): ForeignBlock[] | undefined {
  const blocks = blocksOf(html);
  const isCode = CODE_FONT.test(html) && !/<su[bp]\b/i.test(html);
  const saysMore = blocks.some((block) =>
    block.kind === 'table'
      ? block.rows.some((cells) => cells.length > 1 || cells.some(isMoreThanText))
      : block.kind === 'heading' || block.marker || (!isCode && isMoreThanText(block)),
  );
  return saysMore ? blocks : undefined;
}
