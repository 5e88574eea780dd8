import { formattingLimits } from '../limits';
import { plainReading } from '../plain-reading';
import { textRun, tidyRuns, withMarks, type Run } from '../runs';
import { wordsOf, type Words } from '../words';
import { BULLET } from './list-markers';

/** What a paragraph or a cell holds. */
export interface ForeignContent {
  /** Tidy, with no space at either end. */
  runs: Run[];
  /** The `src` of each. */
  pictures: string[];
  /** A formula could not be read, and `[?]` stands in its place. */
  hasLostFormula: boolean;
}

export interface ForeignParagraph extends ForeignContent {
  kind: 'paragraph' | 'heading';
  /** Of an item in a list: `•`, `1.` or `a.`. It is not among the runs. */
  marker?: string;
  /** Of an item: how many lists it lies in. 1 for a definition or a block of code. Of a heading: from 1 to 6. */
  level?: number;
}

export interface ForeignTable {
  kind: 'table';
  /** A cell merged downwards is in each of its rows, and one merged across in its first column. */
  rows: ForeignContent[][];
  /** Whether the markup calls its first row a header. */
  hasHeader: boolean;
}

export type ForeignBlock = ForeignParagraph | ForeignTable;

/** Stands where a row has no cell, as beside one that is merged across. An empty cell has its own. */
export const NO_CONTENT: ForeignContent = { runs: [], pictures: [], hasLostFormula: false };

/** Tidy, and with no white space at either end. */
export function trimRuns(untidy: readonly Run[]): Run[] {
  const hasInk = (run: Run): boolean => run.kind !== 'text' || run.text.trim() !== '';
  const runs = tidyRuns(untidy.slice(untidy.findIndex(hasInk), untidy.findLastIndex(hasInk) + 1));
  const first = runs[0];
  if (first?.kind === 'text') runs[0] = textRun(first.text.trimStart(), first.marks);
  const last = runs.at(-1);
  if (last?.kind === 'text') runs[runs.length - 1] = textRun(last.text.trimEnd(), last.marks);
  return runs;
}

function join(parts: ForeignContent[], separator: string): ForeignContent {
  return {
    runs: trimRuns(parts.flatMap(({ runs }) => [textRun(separator), ...runs])),
    pictures: parts.flatMap(({ pictures }) => pictures),
    hasLostFormula: parts.some(({ hasLostFormula }) => hasLostFormula),
  };
}

function linesOf(block: ForeignBlock): ForeignContent[] {
  if (block.kind === 'table') return block.rows.map((cells) => join(cells, ' '));
  const { marker, runs } = block;
  return [marker && runs.length > 0 ? { ...block, runs: [textRun(`${marker} `), ...runs] } : block];
}

/** Blocks as one text: a line for each paragraph, item and row. */
export function joinBlocks(blocks: ForeignBlock[]): ForeignContent {
  const [first, second] = blocks;
  // A bullet sets items apart, and one item needs none.
  const isOneItem = first?.kind === 'paragraph' && first.marker === BULLET && !second;
  const lines = isOneItem ? [first] : blocks.flatMap(linesOf);
  const [only] = lines;
  // Most cells are one line, which needs no copy.
  if (!only || lines.length > 1) return join(lines, '\n');
  return { runs: only.runs, pictures: only.pictures, hasLostFormula: only.hasLostFormula };
}

/** As `wordsOf`, but formatting past the limit gives way: first the look, and never the maths. */
export function wordsWithinLimits(runs: readonly Run[]): Words {
  const fits = ({ html = '' }: Words): boolean => html.length <= formattingLimits.characters;
  const whole = wordsOf(runs);
  if (fits(whole)) return whole;
  const bare = wordsOf(withMarks(runs, ({ shifts }) => (shifts ? { shifts } : {})));
  return fits(bare) ? bare : { text: plainReading(runs) };
}
