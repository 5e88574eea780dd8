import { profileColumns } from '../../guessing/columns';
import { headingLevel, isRule } from '../../guessing/headings';
import { isReading } from '../../guessing/sides';
import type { Weighed } from '../../guessing/weigh';
import { countWords, share, tally } from '../../measures';
import { isAfterGap, isWide, textOf, type Row } from '../../table';
import { fieldsIn, type FieldOf } from './fields';
import { groupingsOf, groupLines } from './line-groups';
import { couldBeAHeading } from './heading-signs';
import { regroup, shapeOf } from './regroup';
import { rowsOfCard, type Pairing } from './pair-lines';
import { hasNamedBack } from './sides-of-lines';
import { lineOf, SAMPLE_LINES } from '../../lines';
import { rankPairings, type Tried } from './pairing-evidence';

function straddlesAGap(group: Row[], sample: Row[]): boolean {
  const gaps = group.map(
    (row) => row.number - (sample[sample.indexOf(row) - 1]?.number ?? -Infinity),
  );
  return gaps.some((gap) => gap > (gaps[0] ?? 0));
}

/** Whether it is a line on no card, and no heading. */
function isLoose([row, next]: Row[]): boolean {
  return (
    !!row &&
    !next &&
    row.kind !== 'DETAIL' &&
    headingLevel(row) === undefined &&
    !isRule(lineOf(row)) &&
    !couldBeAHeading(row)
  );
}

function touches(above?: Row, below?: Row): boolean {
  return !!above && !!below && above.number < below.number && !isAfterGap(below, above);
}

function hasReadings(groups: Row[][], fieldOf: FieldOf): boolean {
  const rows = groups
    .filter(({ length, 1: second }) => length > 2 && !(second && fieldOf(second)?.role === 'front'))
    .map((lines, number) => ({ number, cells: lines.slice(0, 3).map(lineOf) }));
  const columns = profileColumns(rows);
  const readings = columns.map((column) => isReading(column, columns));
  return rows.length > Math.max(2, 0.7 * groups.length) && readings.join() === 'false,true,false';
}

/** A word or two right below the front are its answer, however often it is `True`. */
function furnitureOf(groups: Row[][]): Set<string> {
  const lines = groups.flatMap(([, ...below]) =>
    below
      .filter((row, at) => !row.marker && (at > 0 || ![1, 2].includes(countWords(lineOf(row)))))
      .map(lineOf),
  );
  const often = Math.max(3, 0.8 * groups.length);
  return new Set([...tally(lines)].filter(([, count]) => count >= often).map(([line]) => line));
}

/** The likeliest way in which these lines make cards, each with its back below its front. */
export function guessPairing(sample: Row[]): Weighed<Pairing> | undefined {
  const fieldOf = fieldsIn(sample);
  const namedLines = sample.filter(fieldOf).map(lineOf);
  const tried = groupingsOf(sample, fieldOf).flatMap((grouping): Tried[] => {
    const rough = [...groupLines(sample, grouping)];
    const shape = shapeOf(rough, (group) => hasNamedBack(group, fieldOf));
    const all = [...regroup(rough, shape)];
    const groups = all.filter(({ length }) => length > 1);
    const furniture = furnitureOf(groups);
    for (const line of namedLines) furniture.delete(line);
    const pairing = {
      ...grouping,
      fieldOf,
      shape,
      furniture,
      hasReadings: hasReadings(groups, fieldOf),
    };
    const cards = groups.flatMap((group) => rowsOfCard(group, pairing).filter(isWide));
    if (cards.length === 0) return [];
    const loose = all.filter(isLoose).flat();
    const [first, last] = [groups[0]?.[0], groups.at(-1)?.at(-1)];
    const starts = loose.some((row) => touches(row, first));
    const ends = sample.length < SAMPLE_LINES && loose.some((row) => touches(last, row));
    const inner = loose.filter((row) => row !== sample[0] && row !== sample.at(-1)).length;
    return [
      {
        pairing,
        groups,
        cards,
        fronts: cards.map(({ cells }) => textOf(cells[0])),
        backs: cards.map(({ cells }) => textOf(cells[1])),
        loose: inner / (inner + cards.length),
        ends: 0.1 * Number(starts) + 0.2 * Number(ends) + Number(starts && ends),
        straddled: grouping.isMarked ? 0 : share(groups, (group) => straddlesAGap(group, sample)),
        named: share(groups, (group) => hasNamedBack(group, fieldOf)),
      },
    ];
  });
  const [best] = rankPairings(tried);
  return best && { guess: best.guess.pairing, score: best.score };
}
