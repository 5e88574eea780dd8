import { isFilled, type Row } from '../table';
import { looksEnglish, wordiness, type Profile } from './columns';
import { echoes, isKana } from './relations';
import { isReading } from './sides';

/** The columns of each card that a row holds, where it holds several. */
export type Groups = number[][];

function groupsOf(columns: Profile[], width: number): Groups {
  return Array.from({ length: Math.ceil(columns.length / width) }, (_, group) =>
    columns.slice(group * width, (group + 1) * width).map(({ index }) => index),
  );
}

/** The narrowest groups in which each column is like the one a group before it. */
function findGroups(
  columns: Profile[],
  isLike: (column: Profile, earlier: Profile) => boolean,
  startsAGroup?: (column: Profile, at: number) => boolean,
): Groups | null {
  const width = [2, 3, 4, 5, 6, 7, 8].find(
    (width) =>
      columns.length > width &&
      columns.length % width === 0 &&
      columns.every(
        (column, at) => !startsAGroup || startsAGroup(column, at) === (at % width === 0),
      ) &&
      columns.slice(width).every((column, at) => isLike(column, columns[at] ?? column)),
  );
  return width === undefined ? null : groupsOf(columns, width);
}

/** By a header that repeats itself: `French, English, French, English`. */
export function groupsByName(all: Profile[], names: string[]): Groups | null {
  // A name over an empty column is the title of the group beside it.
  const columns = all.filter(({ fullness }) => fullness > 0);
  const nameOf = ({ index }: Profile): string => names[index]?.toLowerCase() ?? '';
  if (new Set(columns.map(nameOf)).size < 2) return null;
  const isNamedAlike = (column: Profile, earlier: Profile): boolean =>
    nameOf(column) === nameOf(earlier);
  // One block's notes may all be empty, and a stray cell may stand between two blocks.
  return (
    findGroups(columns, isNamedAlike) ??
    findGroups(all.filter(nameOf), isNamedAlike) ??
    namedBlocks(all)
  );
}

/** Between empty columns, each with two sides in the same places: `French, English` beside `German, English`. */
function namedBlocks(columns: Profile[]): Groups | null {
  const blocks: Profile[][] = [];
  columns.forEach((column, at) => {
    if (columns[at - 1]?.index === column.index - 1) blocks.at(-1)?.push(column);
    else blocks.push([column]);
  });
  const sidesIn = (block: Profile[]): number[] =>
    block.flatMap(({ label, fullness }, at) =>
      fullness > 0 && /^(front|back|side)$/.test(label?.role ?? '') ? at : [],
    );
  const [first = [], ...others] = blocks.filter((block) => sidesIn(block).length > 1);
  const alike = others.filter((block) => sidesIn(block).join() === sidesIn(first).join());
  return alike.length > 0
    ? [first, ...alike].map((block) => block.map(({ index }) => index))
    : null;
}

/** By what sets them apart: an empty column, a title over each, or a number before each. */
export function groupsByLayout(all: Profile[], top: Row | undefined): Groups | null {
  const filled = all.filter(({ fullness }) => fullness > 0);
  const used = filled.map(({ index }) => index);
  const starts = [
    used.filter((index) => !used.includes(index - 1)),
    used.filter((index) => isFilled(top?.cells[index])),
    filled
      .filter(({ counting, numbers }) => counting > 0 && numbers > 0.5)
      .map(({ index }) => index),
  ];
  return starts.map((indices) => blocksFrom(filled, indices)).find(Boolean) ?? null;
}

/** Its first two columns of words, where they have them in the same rows. */
function sidesOf(block: Profile[]): [Profile, Profile] | undefined {
  const most = Math.max(...block.map(({ fullness }) => fullness));
  const [front, back] = block.filter(
    (column) => column.fullness > 0.45 * most && wordiness(column) > 0.3 * column.fullness,
  );
  const pairs = front?.texts.filter((text, row) => text && back?.texts[row]) ?? [];
  return front && back && pairs.length > 0.45 * front.filled.length ? [front, back] : undefined;
}

/** Where each block has its words in the same places. Notes and ticks may stand in only some. */
function blocksFrom(columns: Profile[], starts: number[]): Groups | null {
  const parts = starts.map((start, at) => {
    const block = columns.filter(
      ({ index }) => index >= start && index < (starts[at + 1] ?? Infinity),
    );
    return { start, block, sides: sidesOf(block) };
  });
  const blocks = parts.flatMap(({ sides, ...part }) => (sides ? { ...part, sides } : []));
  const [first, second] = blocks;
  if (!first || !second || first.start !== columns[0]?.index) return null;
  const places = blocks.map(({ start, sides }) => sides.map(({ index }) => index - start).join());
  const [next] = second.sides;
  const isExample = first.sides.some(
    (side) => next.meanLength > 1.5 * side.meanLength && echoes(next, side) > 0.5,
  );
  const leavesWords = parts.some(
    ({ block, sides }) => !sides && block.some((one) => wordiness(one) > 0.7),
  );
  if (new Set(places).size > 1 || isExample || leavesWords) return null;
  return blocks.map(({ start }) => first.block.map(({ index }) => index - first.start + start));
}

/** A row that has only the title of each group. */
export function isTitleRow(row: Row, groups: Groups): boolean {
  const filled = groups.map((group) => group.filter((index) => isFilled(row.cells[index])));
  const titled = filled.filter(
    (indices, at) => indices.length === 1 && indices[0] === groups[at]?.[0],
  );
  return titled.length > 1 && filled.flat().length === titled.length;
}

/** By two kinds of words that take turns. */
export function groupsByContent(columns: Profile[]): Groups | null {
  const isAllLatin = columns.every(({ script }) => script === 'Latn' || script === '');
  const kindOf = (column: Profile): string =>
    [
      column.script,
      isKana(column),
      isAllLatin && looksEnglish(column) > 0.5,
      wordiness(column) > 0.5,
    ].join();
  const words = columns.filter((column) => wordiness(column) > 0.5);
  const hasReadings = words.some((column) => isReading(column, words));
  if (words.length < 4 || hasReadings || new Set(words.map(kindOf)).size < 2) return null;
  return findGroups(columns, (column, earlier) => {
    const lengths = [column.meanLength, earlier.meanLength];
    const isAsLong = Math.max(...lengths) < 1.5 * Math.min(...lengths) + 1;
    return kindOf(column) === kindOf(earlier) && isAsLong && echoes(column, earlier) === 0;
  });
}

/** Told that cards stand side by side, with nothing to show how wide each is. */
export function groupsOfTwo(columns: Profile[]): Groups {
  return groupsOf(columns, 2);
}
