// Lines that a person typed, with a dash, a colon or the like between the sides.
import { commonest, share } from '../measures';
import { isMarkedHeading, namesASection } from '../guessing/headings';
import type { Cell, Row } from '../table';
import { cutCell, outlineOf } from './lines';
import { AFTER_LATIN_WORDS, CHANGE_OF_LOOK, separatorOf, type Separator } from './separators';

const MOST_PARTS = 8;

/** Few lists keep to one separator throughout, so a line without the list's own may have these. */
const USUAL = [' - ', ' = ', ' → ', ': '];
const SLIPS = [
  /\t/,
  ...USUAL.flatMap((sign) => separatorOf(sign).spellings ?? []),
  /\s-/,
  new RegExp(CHANGE_OF_LOOK),
  AFTER_LATIN_WORDS,
];
/** A dash may have lost its spaces. After a word or two, it is more likely a hyphen. */
const LAST_RESORTS: Record<string, RegExp[]> = {
  ' ': [/(?<=\S)\s/],
  ' - ': [/(?<=^[^-]{1,60}[^-\s\p{L}])-(?=\p{L})/u],
};

export function hasTypedSeparator(line: string): boolean {
  return [...USUAL, '? '].some((sign) => separatorOf(sign).spellings?.[0]?.test(line));
}

type Span = [start: number, end: number];

/** What stands in brackets divides nothing. */
function masked(line: string): string {
  return line.replace(/\([^()]*\)|（[^（）]*）|\[\p{sc=Han}[^[\]]{0,9}\]/gu, (inside) =>
    '_'.repeat(inside.length),
  );
}

function findFirst(line: string, spellings: RegExp[]): Span | undefined {
  for (const spelling of spellings) {
    const match = spelling.exec(line);
    if (match) return [match.index, match.index + match[0].length];
  }
  return undefined;
}

/** Up to `most` of them. Only the first may be spelt loosely. */
function findCuts(outline: string, { sign, spellings, closer }: Separator, most: number): Span[] {
  const line = closer ? outline : masked(outline);
  const cuts: Span[] = [];
  for (let from = 0; cuts.length < most;) {
    const rest = line.slice(from);
    const at = rest.indexOf(sign);
    const literal: Span | undefined = at === -1 ? undefined : [at, at + sign.length];
    const cut = spellings ? findFirst(rest, from > 0 ? spellings.slice(0, 1) : spellings) : literal;
    if (!cut) break;
    cuts.push([from + cut[0], from + cut[1]]);
    from += cut[1];
  }
  return cuts;
}

/**
 * How often the separator divides a line. Once, so that a meaning keeps its own dashes, unless
 * nearly every line has the same parts: `猫 - neko - cat`.
 */
export function countCuts(sample: Row[], separator: Separator): number {
  if (!separator.spellings) return MOST_PARTS;
  if (/^[ ?(]+$/.test(separator.sign) && separator.sign !== '  ') return 1;
  const counts = sample
    .map(({ cells }) => findCuts(outlineOf(cells[0]), separator, MOST_PARTS).length)
    .filter((count) => count > 0);
  const usual = commonest(counts) ?? 1;
  return counts.length > 2 && share(counts, (count) => count === usual) >= 0.85 ? usual : 1;
}

/** `isLenient` also takes the slips of a list whose separator is settled. */
export function divideLine(row: Row, separator: Separator, most: number, isLenient: boolean): Row {
  const [cell] = row.cells;
  const outline = outlineOf(cell);
  if (separator.sign === '' || isMarkedHeading(outline)) return row;
  const line = masked(outline);
  const cuts = findCuts(outline, separator, most);
  const end = cuts.length > 0 ? separator.closer?.exec(outline)?.index : undefined;
  if (cuts.length === 0 && isLenient && separator.spellings && !namesASection(line)) {
    const slip = findFirst(line, [...SLIPS, ...(LAST_RESORTS[separator.sign] ?? [])]);
    if (slip) cuts.push(slip);
  }
  const starts = [0, ...cuts.map(([, end]) => end)];
  const cells = starts.map((start, index): Cell => cutCell(cell, start, cuts[index]?.[0] ?? end));
  return { ...row, cells };
}
