// Makes a card of the lines that belong together: a front, and its back below it.
import { isRule } from '../../guessing/headings';
import { asks, cutCell, lineOf, withoutHeadingSigns, withReading } from '../../lines';
import { isAfterGap, type Row } from '../../table';
import type { FieldOf } from './fields';
import { regroup, type Shape } from './regroup';
import { groupLines, isSound, type Grouping } from './line-groups';
import { sidesOfLines } from './sides-of-lines';

export interface Pairing extends Grouping {
  fieldOf: FieldOf;
  shape: Shape;
  /** Lines that every card has, such as `Show answer`. */
  furniture: Set<string>;
  /** Whether the line below a front says how it is spoken. */
  hasReadings: boolean;
}

const asDetail = (row: Row): Row => ({ ...row, kind: 'DETAIL' });

/** The card's row, and then a row for each line that is not on it. */
export function rowsOfCard(group: Row[], pairing: Pairing): Row[] {
  const [head, ...below] = group;
  // A question with no answer is still a card.
  if (!head || below.length === 0)
    return group.map((row) => (asks(row) ? { ...row, kind: undefined } : row));
  // The front stands right above its sound, and any line before that is a title.
  const start = pairing.hasReadings ? group.findIndex(isSound) - 1 : 0;
  if (start > 0) return [...group.slice(0, start), ...rowsOfCard(group.slice(start), pairing)];
  const lastNumber = below.at(-1)?.number;
  const reading = below.find((row, at) =>
    pairing.fieldOf(row)
      ? pairing.fieldOf(row)?.role === 'reading'
      : pairing.hasReadings && at === 0 && below.length > 1,
  );
  const said = below.filter(
    (row) => row !== reading && !isRule(lineOf(row)) && !pairing.furniture.has(lineOf(row)),
  );
  const lines = said.length > 0 ? said : below;
  const front = { ...withoutHeadingSigns(head), marker: undefined };
  const sides = sidesOfLines([front, ...lines], pairing.fieldOf);
  if (!sides) return group;
  const [word, back] = sides.cells;
  const spoken =
    reading && said.length > 0 && cutCell(reading.cells[0], pairing.fieldOf(reading)?.start ?? 0);
  return [
    { number: head.number, lastNumber, cells: [spoken ? withReading(word, spoken) : word, back] },
    ...[...sides.details, ...below.filter((row) => row !== reading && !lines.includes(row))]
      .sort((a, b) => a.number - b.number)
      .filter(({ number }) => number !== head.number)
      .map(asDetail),
  ];
}

function findGap(group: Row[], { fieldOf }: Pairing): number {
  const start = Math.max(1, group.findLastIndex(fieldOf));
  return group.findIndex((row, at) => at > start && isAfterGap(row, group[at - 1]));
}

export function* pairLines(lines: Iterable<Row>, pairing: Pairing): Generator<Row> {
  let held: Row[] = [];
  let hasParagraphs = false;
  for (const group of regroup(groupLines(lines, pairing), pairing.shape)) {
    yield* rowsOfCard(held, pairing);
    hasParagraphs ||= findGap(held, pairing) > 0;
    held = group;
  }
  const last = held.at(-1);
  if (!last || held.length === 1) return yield* held;
  // Where no other back has an empty line, a question or a wish after one is a chatbot's farewell.
  const gap = !hasParagraphs && /[?!]\P{L}*$/u.test(lineOf(last)) ? findGap(held, pairing) : -1;
  const end = gap === -1 ? held.length : gap;
  yield* rowsOfCard(held.slice(0, end), pairing);
  yield* held.slice(end).map(asDetail);
}
