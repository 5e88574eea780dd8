import { isEmptyFace } from '@deckwright/layout';
import { check, tracer } from '../dealing/check';
import type { Row } from '../deck/deck';
import { faceKey } from '../deck/sameness';
import type { Hand, Order } from '../game';
import { allDifferent } from '../lists';
import { counted } from '../wording';
import type { Options } from './options';

const sidesOf = (row: Row): string[] =>
  [row.front, row.back].flatMap((face, side) => (isEmptyFace(face) ? [] : side + faceKey(face)));

export function verify({ cards }: Hand, { rows, options, clashes }: Order<Options>): string[] {
  const trace = tracer(rows);
  const printed = cards.map(([first, second, ...extra]) => {
    check(!!first && !!second && extra.length === 0, 'every card has two sides');
    const [one, other] = [trace(first), trace(second)];
    check(one.row === other.row && one.side !== other.side, 'every back is behind its own front');
    check(one.side.toUpperCase() === options.firstSide, 'the chosen side comes first');
    return one.row;
  });
  check(allDifferent(printed), 'no card prints twice');
  const inOrder = printed.every((row, index) => row.number > (printed[index - 1]?.number ?? 0));
  check(options.shuffle || inOrder, 'the cards are in deck order');

  const sides = printed.flatMap(sidesOf);
  const isOneToOne = allDifferent(sides);
  check(isOneToOne || clashes === 'KEEP', 'fronts and backs are one-to-one');

  const [onPaper, taken] = [new Set(printed), new Set(sides)];
  const excused = (row: Row): boolean =>
    sidesOf(row).length === 0 ||
    (clashes === 'LEAVE_OUT' && sidesOf(row).some((side) => taken.has(side)));
  check(
    rows.every((row) => onPaper.has(row) || excused(row)),
    'no card is missing',
  );

  return [
    `${counted(cards.length, 'card')} checked: each prints once, with its own back.`,
    ...(isOneToOne ? ['No two cards share a front or a back.'] : []),
  ];
}
