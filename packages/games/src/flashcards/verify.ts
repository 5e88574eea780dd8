import { bySight, isEmptyFace, SIDES, type Message, type Side } from '@deckwright/deck';
import { allToldApart, check, filledFace, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { allDifferent } from '../lists';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

const facesOn = (rows: readonly Row[], side: Side): DealtFace[] =>
  rows.map((row) => row[side]).filter((face) => !isEmptyFace(face));

/** Tells whether a row has a side that could be taken for that of a printed one. */
function repeatFinder(printed: readonly Row[], sides: readonly Side[]): (row: Row) => boolean {
  const startsOf = (row: Row): string[][] =>
    sides.flatMap((side) =>
      facesOn([row], side).map((face) =>
        bySight(face).map((_, last, parts) => [side, ...parts.slice(0, last + 1)].join('\n')),
      ),
    );
  const faces = printed.flatMap(startsOf);
  const [starts, wholes] = [new Set(faces.flat()), new Set(faces.map((face) => face.at(-1)))];
  return (row) =>
    startsOf(row).some(
      (face) => starts.has(face.at(-1) ?? '') || face.some((start) => wholes.has(start)),
    );
}

export function verify(
  { cards }: Content,
  faceAt: FaceAt,
  { rows, options, clashes }: DealRequest<Options>,
): Message[] {
  const trace = tracer(rows);
  const isOneSided = options.layout === 'ONE_SIDE';
  const mayBeFirst = (side: Side): boolean =>
    ['MIXED', side.toUpperCase()].includes(options.firstSide);
  const sides = isOneSided ? SIDES.filter(mayBeFirst) : SIDES;
  const printed = cards.map(({ front, back }) => {
    const one = trace(isOneSided ? filledFace(faceAt, front) : faceAt(front));
    const other = back === undefined ? undefined : trace(faceAt(back));
    if (isOneSided) check(!other, 'only the first side prints');
    else
      check(
        one.row === other?.row && one.side !== other.side,
        'every back is behind its own front',
      );
    check(mayBeFirst(one.side), 'the chosen side comes first');
    return one.row;
  });
  check(allDifferent(printed), 'no card prints twice');
  const inOrder = printed.every((row, index) => row.number > (printed[index - 1]?.number ?? 0));
  check(options.shuffle || inOrder, 'the cards are in deck order');

  const isOneToOne = sides.every((side) => allToldApart(facesOn(printed, side), bySight));
  check(isOneToOne || clashes === 'KEEP', 'fronts and backs are one-to-one');

  const onPaper = new Set(printed);
  const missing = rows.filter(
    (row) => !onPaper.has(row) && sides.some((side) => !isEmptyFace(row[side])),
  );
  check(
    missing.length === 0 ||
      (clashes === 'LEAVE_OUT' && missing.every(repeatFinder(printed, sides))),
    'no card is missing',
  );

  const hasBacks = !isOneSided && SIDES.every((side) => facesOn(printed, side).length > 0);
  const [once, apart] = hasBacks
    ? [say.checkedCards, say.checkedOneToOne]
    : [say.checkedOneSided, say.checkedDifferent];
  return [once({ count: cards.length }), ...(isOneToOne ? [apart()] : [])];
}
