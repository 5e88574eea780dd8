// A line of a list, plain or formatted, and how to cut it without losing its formatting.
import { runsOf, textRun, wordsOf, type Run } from '@deckwright/deck';
import { faceTooLong, MAX_LINES, MAX_WRITTEN_CHARACTERS, tooManyCards } from './limits';
import { isFilled, richCell, textOf, tidyCell, visibleText, type Cell, type Row } from './table';

/** As many as each way to divide a list is tried on. */
export const SAMPLE_LINES = 120;

/** Stands, in an outline, for the space at which bold, italic or a colour starts or ends. */
export const CHANGE_OF_LOOK = '\u205f';

/** One at a time, so that a huge text is refused before it is copied. Empty ones are left out. */
export function* linesOf(text: string, rowSeparator: string): Generator<Row> {
  for (let start = 0, number = 1; start <= text.length; number++) {
    if (number === MAX_LINES) throw tooManyCards();
    const found = text.indexOf(rowSeparator, start);
    const end = found === -1 ? text.length : found;
    if (end - start > MAX_WRITTEN_CHARACTERS) throw faceTooLong(number);
    const line = visibleText(text.slice(start, end));
    if (/\S/.test(line))
      yield {
        number,
        kind: 'LINE',
        cells: [line.replace(/^[ \u00a0]+/, '')],
        depth: indentOf(line),
      };
    start = end + rowSeparator.length;
  }
}

function indentOf(line: string): number {
  return /^\s{0,40}/.exec(line)?.[0].replace(/[\t\u3000]/g, '    ').length ?? 0;
}

/** A formula, or characters with a reading, cannot be cut, and count as one letter. */
function lettersOf(run: Run): string {
  if (run.kind === 'text') return run.text;
  return run.kind === 'formula' ? 'x' : '字';
}

const lookOf = (run: Run): string =>
  run.kind === 'ruby'
    ? ''
    : [run.marks.bold, run.marks.italic, run.marks.underline, run.marks.colour].join('');

/** Where bold words end that a line starts with, or where its look changes for the only time. */
function changeOfLook(runs: Run[]): number {
  const inked = runs.filter((run) => /\S/.test(lettersOf(run)));
  const changes = inked.filter((run, at) => at > 0 && lookOf(run) !== lookOf(inked[at - 1] ?? run));
  const isBold = (run?: Run): boolean => run?.kind === 'text' && run.marks.bold === true;
  const change = isBold(inked[0])
    ? inked.find((run) => !isBold(run))
    : changes.length === 1 && changes[0];
  if (!change) return 0;
  return runs.slice(0, runs.indexOf(change)).map(lettersOf).join('').trimEnd().length;
}

/** The text in which places are counted. */
export function outlineOf(cell: Cell = ''): string {
  if (typeof cell === 'string') return cell;
  const runs = runsOf(cell);
  const outline = runs.map(lettersOf).join('');
  const end = changeOfLook(runs);
  // The stop after a bold term is seldom bold.
  const at = end > 0 && outline[end] === '.' ? end + 1 : end;
  return at > 0 && outline[at] === ' '
    ? outline.slice(0, at) + CHANGE_OF_LOOK + outline.slice(at + 1)
    : outline;
}

/** The part between two places of the outline. What is not text goes with the last part. */
export function cutCell(cell: Cell = '', start: number, end = Infinity): Cell {
  if (typeof cell === 'string') return cell.slice(start, end);
  let at = 0;
  const runs = runsOf(cell).flatMap((run): Run[] => {
    const from = at;
    at += lettersOf(run).length;
    if (at <= start || from >= end) return [];
    if (run.kind !== 'text') return [run];
    return [textRun(run.text.slice(Math.max(0, start - from), end - from), run.marks)];
  });
  return end === Infinity ? { ...cell, html: undefined, ...wordsOf(runs) } : wordsOf(runs);
}

/** Of a row that has only one cell, and without the spaces round it. */
export function lineOf(row: Row): string {
  return outlineOf(row.cells[0]).trim();
}

/** A line that is a card in itself. */
export const BOTH_SIDES =
  /\S\s(?:[-–—=→~|]|[-=]>|::)\s+\S|\S\t+\S|[?？] ?[:;,] ?\S|^[^:：.?]{1,40}(?::\s|：)\s*\S/;

export function asks(row: Row): boolean {
  return /[?？؟]$/.test(lineOf(row));
}

/** And without its number, if it is a heading. */
export function withoutHeadingSigns(row: Row): Row {
  const pattern =
    row.kind === 'HEADING'
      ? /^\d{1,3}[.)]\s(?=\S+\s\S|\p{Ll})/u
      : /^#+ (?:\d{1,3}[.)] (?=\S+ \S|\p{Ll}))?/u;
  const signs = pattern.exec(outlineOf(row.cells[0]))?.[0] ?? '';
  return { ...row, cells: [cutCell(row.cells[0], signs.length)] };
}

export function withReading(word: Cell, reading: Cell): Cell {
  return { ...richCell(word), reading: textOf(reading).trim() };
}

export function splitAtLineEnds(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    const parts =
      run.kind === 'text' ? run.text.split('\n').map((text) => textRun(text, run.marks)) : [run];
    parts.forEach((part, index) => (index > 0 ? lines.push([part]) : lines.at(-1)?.push(part)));
  }
  return lines;
}

/** Those that hold anything. What is not text goes with the first. */
export function linesOfCell(cell: Cell): Cell[] {
  const { text, html, ...rest } = richCell(cell);
  return splitAtLineEnds(runsOf({ text, html }))
    .map((runs, at) => tidyCell({ ...(at === 0 && rest), ...wordsOf(runs) }))
    .filter(isFilled);
}

/** The line as it was written, with its bullet or number. */
export function withMarker({ marker, cells: [cell = ''] }: Row): Cell {
  if (marker === undefined) return cell;
  if (typeof cell === 'string') return `${marker} ${cell}`;
  return { ...cell, html: undefined, ...wordsOf([textRun(`${marker} `), ...runsOf(cell)]) };
}

/** Each on a line of its own, unless something else is to stand between them. */
export function joinCells(cells: Cell[], between = '\n'): Cell {
  if (cells.every((cell) => typeof cell === 'string')) {
    return cells.map((text) => text.trim()).join(between);
  }
  const rich = cells.map((cell) => richCell(cell));
  const runs = rich.flatMap((cell, index) => [textRun(index > 0 ? between : ''), ...runsOf(cell)]);
  return {
    ...rich.reduce((all, cell) => ({ ...cell, ...all })),
    html: undefined,
    ...wordsOf(runs),
  };
}
