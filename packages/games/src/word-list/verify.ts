import { isEmptyFace, otherSide, type Message } from '@deckwright/deck';
import { check, tracer } from '../dealing/check';
import type { FaceAt, FaceId } from '../dealing/face-list';
import { SIDES_CHOSEN } from '../dealing/option-types';
import type { DealRequest } from '../dealing/request';
import type { DealtFace } from '../deck/deck';
import { at } from '../lists';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

export function verify(
  { lines }: Content,
  faceAt: FaceAt,
  { rows, options }: DealRequest<Options>,
): Message[] {
  const trace = tracer(rows);
  const shows = (id: FaceId | null, face: DealtFace): boolean => {
    if (id === null) return isEmptyFace(face);
    const { row, side } = trace(faceAt(id));
    return row[side] === face;
  };
  const filled = rows.filter(({ front, back }) => !isEmptyFace(front) || !isEmptyFace(back));
  check(lines.length === filled.length, 'every card has one line');
  for (const [index, row] of filled.entries()) {
    const [left, right] = at(lines, index);
    check(
      SIDES_CHOSEN[options.firstSide].some(
        (side) => shows(left, row[side]) && shows(right, row[otherSide(side)]),
      ),
      'each line has the two sides of its card, in order',
    );
  }
  return [say.checked({ count: lines.length })];
}
