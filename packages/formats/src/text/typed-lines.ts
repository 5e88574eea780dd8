// Lines that a person typed, with a dash, a colon or the like between the sides.
import { commonest, share } from '../measures';
import { profileColumns, type Profile } from '../guessing/columns';
import { isReading } from '../guessing/sides';
import { scriptOf } from '../languages/scripts';
import { isMarkedHeading, namesASection } from '../guessing/headings';
import { isInTwoScripts } from '../guessing/habits';
import { isWide, type Cell, type Row } from '../table';
import { asks, cutCell, lineOf, outlineOf, withReading } from '../lines';
import { separatorOf, type Separator } from './separators';
import {
  BETWEEN_SCRIPTS,
  FIRST_SPACES,
  HYPHEN_BETWEEN_SCRIPTS,
  MARKED_SPACES,
  PLAIN_SPACES,
  WORD_AND_READING,
} from './spaces';

const MOST_PARTS = 8;
const LONGEST_EXAMPLE = 300;

/** Few lists keep to one separator throughout, so a line without the list's own may have these. */
const USUAL = [' - ', ' = ', ' → ', ': '];
const SLIPS = [
  /\t/,
  ...USUAL.flatMap((sign) => separatorOf(sign).spellings ?? []),
  /\s-/,
  /(?<=\S)(?:[ \u00a0]{2,}|\u3000)\s*(?=\S)/,
];
const QUOTES_A_WORD =
  /^[^/[]*\p{sc=Latin}{2} [^\p{sc=Latin}/[]*\P{ASCII} (?:\p{sc=Latin}+ )+\p{sc=Latin}+[.?!]["”]?$/u;
const AFTER_A_QUESTION = /(?<=\p{L}[?？]) *(?=[\p{L}\d][^?？]*$)/u;
const EVERY_SPACE: Separator = { sign: ' ', least: 0, spellings: [/(?<=\S)\s+(?=\S)/] };
const TICK_BOX = /^\[[ x]\] /i;
const BRACKET = separatorOf('(');
/** A dash may have lost its spaces. After a word or two, it is more likely a hyphen. */
const LAST_RESORTS: Record<string, RegExp[]> = {
  ' ': FIRST_SPACES,
  '? ': [/(?<=\p{Ll}{2}\.) +(?=[\p{Lu}\d][^.?]*\.?$)/u],
  ' - ': [/(?<=^[^-]{1,60}[^-\s\p{L}])-(?=\p{L})/u, HYPHEN_BETWEEN_SCRIPTS],
};

export function hasTypedSeparator(line: string): boolean {
  return [...USUAL, '? '].some((sign) => separatorOf(sign).spellings?.[0]?.test(line));
}

type Span = [start: number, end: number];

/** What stands in brackets divides nothing, but a word class may. */
function masked(line: string): string {
  return line.replace(
    /\((?!\p{Ll}{1,9}\.?\))[^()]*\)|（[^（）]*）|\[\p{sc=Han}[^[\]]{0,9}\]/gu,
    (inside) => '_'.repeat(inside.length),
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
function countCuts(sample: Row[], separator: Separator): number {
  if (!separator.spellings) return MOST_PARTS;
  if (separator.sign === ' ') return countSpacedColumns(sample) - 1;
  if (separator.opener || /^[?(]/.test(separator.sign)) return 1;
  const counts = sample
    .map(({ cells }) => findCuts(outlineOf(cells[0]), separator, MOST_PARTS).length)
    .filter((count) => count > 0);
  const usual = commonest(counts) ?? 1;
  return counts.length > 2 && share(counts, (count) => count === usual) >= 0.85 ? usual : 1;
}

/** Two, unless nearly every line has as many words, and some of them are numbers or grammar. */
function countSpacedColumns(sample: Row[]): number {
  if (share(sample, (row) => WORD_AND_READING.test(lineOf(row))) > 0.5) return 2;
  const rows = sample.map((row) => ({ ...row, cells: lineOf(row).split(/\s+/, 2 * MOST_PARTS) }));
  const width = commonest(rows.map(({ cells }) => cells.length)) ?? 0;
  const even = rows.filter(({ cells }) => cells.length === width);
  if (width < 3 || width > MOST_PARTS || even.length < Math.max(5, 0.8 * rows.length)) return 2;
  const inner = profileColumns(even).slice(1, -1);
  const isSetApart = (column: Profile): boolean =>
    Math.max(column.numbers, column.genders, column.wordClasses) > 0.5 ||
    isReading(column, profileColumns(even));
  const hasASign = even.some(({ cells }) => cells.some((cell) => /^[-–—=→]+$|[:;,]$/.test(cell)));
  return !hasASign && inner.some(isSetApart) ? width : 2;
}

/** How the lines of one list are divided. */
interface Typing {
  separator: Separator;
  /** The number of cuts in a line. */
  most: number;
  /** For a line with none of the usual signs. Without them, only the separator itself divides. */
  lastResorts?: RegExp[];
}

export function typingOf(sample: Row[], separator: Separator): Typing {
  const most = countCuts(sample, separator);
  const pairs = sample.map((row) => divideLine(row, { separator, most: 1 })).filter(isWide);
  // Among words in two scripts, `Personal pronouns` is a heading.
  if (separator.sign === ' ' && pairs.length > 9 && share(pairs, isInTwoScripts) > 0.85)
    return {
      separator: { ...separator, spellings: MARKED_SPACES },
      most,
      lastResorts: [BETWEEN_SCRIPTS],
    };
  const areQuestions = share(pairs, asks) > 0.6;
  const lastResorts = [
    ...(areQuestions ? [AFTER_A_QUESTION] : []),
    ...(LAST_RESORTS[separator.sign] ?? []),
  ];
  return { separator, most, lastResorts };
}

export function divideLine(row: Row, { separator, most, lastResorts }: Typing): Row {
  const outline = outlineOf(row.cells[0]);
  if (separator.sign === '' || isMarkedHeading(outline)) return row;
  if (separator.sign === ' ' && /[:：]\s?$/.test(outline)) return row;
  if (separator.sign === ' ' && most === 1 && WORD_AND_READING.test(outline))
    return divideAtReading(row);
  const own = separator.sign === ' ' && most > 1 ? EVERY_SPACE : separator;
  const cuts = findCuts(outline, own, most);
  if (cuts.length > 0 || !lastResorts || !separator.spellings || namesASection(outline))
    return cutRow(row, cuts, separator);
  // A sentence may quote a word in another script.
  const slip = findFirst(
    masked(outline),
    outline.length < LONGEST_EXAMPLE && QUOTES_A_WORD.test(outline)
      ? SLIPS
      : [...SLIPS, ...PLAIN_SPACES],
  );
  const [bracket] = slip ? [] : findCuts(outline, BRACKET, 1);
  // Brackets in the same script are more often a remark than a meaning.
  if (bracket && scriptOf(outline.slice(0, bracket[0])) !== scriptOf(outline.slice(bracket[1])))
    return cutRow(row, [bracket], BRACKET);
  const cut = slip ?? findFirst(masked(outline), lastResorts);
  // `At school:` may be a heading, and keeps the colon that shows it.
  if (cut && /^:\s*$/.test(outline.slice(cut[0])))
    return { ...row, cells: [row.cells[0] ?? '', ''] };
  return cutRow(row, cut ? [cut] : []);
}

function divideAtReading(row: Row): Row {
  const [word = '', reading = ''] =
    WORD_AND_READING.exec(outlineOf(row.cells[0]))?.slice(1).filter(Boolean) ?? [];
  const ends = [word.length, word.length + reading.length];
  const [front = '', spoken = '', back = ''] = cutRow(
    row,
    ends.map((end) => [end, end]),
  ).cells;
  return { ...row, cells: [withReading(front, spoken), back] };
}

function cutRow(
  row: Row,
  cuts: Span[],
  { opener = TICK_BOX, closer }: Partial<Separator> = {},
): Row {
  const [cell] = row.cells;
  const end = cuts.length > 0 ? closer?.exec(outlineOf(cell))?.index : undefined;
  const opened = cuts.length > 0 ? opener.exec(outlineOf(cell))?.[0].length : undefined;
  const starts = [opened ?? 0, ...cuts.map(([, after]) => after)];
  const cells = starts.map((start, index): Cell => cutCell(cell, start, cuts[index]?.[0] ?? end));
  return { ...row, cells };
}
