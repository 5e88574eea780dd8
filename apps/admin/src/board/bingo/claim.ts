/** Row by row, the call that covers each cell, counted from 1. It is 0 where blank or free. */
export type Cells = readonly number[];

export interface Rules {
  kind: string;
  columns: number;
}

/** Cells are named by their places on the card. */
export interface Verdict {
  lines: number[][];
  /** Those not yet called. With none, it is a full house. */
  missing: number[];
  /** Those of them on the unfinished line that lacks the fewest. */
  nearest: number[];
}

function linesOf({ kind, columns }: Rules, cellCount: number): number[][] {
  const across = Array.from({ length: columns }, (_, column) => column);
  const rows = Array.from({ length: cellCount / columns }, (_, row) =>
    across.map((column) => row * columns + column),
  );
  if (kind === 'BALL_90') return rows;
  return [
    ...rows,
    ...across.map((column) => across.map((row) => row * columns + column)),
    across.map((step) => step * (columns + 1)),
    across.map((step) => (step + 1) * (columns - 1)),
  ];
}

export function judge(rules: Rules, cells: Cells, callsMade: number): Verdict {
  const missing = [...cells.entries()].flatMap(([place, call]) => (call > callsMade ? place : []));
  const gapsIn = (line: number[]): number[] => line.filter((place) => missing.includes(place));
  const all = linesOf(rules, cells.length);
  const [nearest = []] = all
    .map(gapsIn)
    .filter((gaps) => gaps.length > 0)
    .sort((a, b) => a.length - b.length);
  return { lines: all.filter((line) => gapsIn(line).length === 0), missing, nearest };
}

/** From `7` or `card 7`. Null unless it names one card of the game. */
export function readCardNumber(typed: string, cardCount: number): number | null {
  const digits = /^[^\d-]*(\d+)\D*$/.exec(
    typed.normalize('NFKC').replace(/(?<=\d)[ ,.](?=\d{3})/, ''),
  );
  const number = Number(digits?.[1]);
  return number >= 1 && number <= cardCount ? number : null;
}
