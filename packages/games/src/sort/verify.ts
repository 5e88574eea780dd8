import {
  byEar,
  bySight,
  faceKey,
  isEmptyFace,
  otherSide,
  type Face,
  type Message,
} from '@deckwright/deck';
import { allToldApart, check, filledFace, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import { equalNumbers } from '../deck/equal-numbers';
import { lookAlikeFinder } from '../deck/look-alike-finder';
import { allDifferent, at } from '../lists';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

/** A heading may print without the hint that one of its rows gave it. */
const says = (heading: Face, wanted: Face): boolean =>
  [wanted, { ...wanted, hint: '' }].some((face) => faceKey(face) === faceKey(heading));

/** Sorts each printed card by what the deck says of it, and compares the piles with the key. */
export function verify(
  { groups, shuffled }: Content,
  faceAt: FaceAt,
  { rows, options }: DealRequest<Options>,
): Message[] {
  const trace = tracer(rows);
  const headings = groups.map(({ heading }) => filledFace(faceAt, heading));
  check(headings.length > 1, 'there are two headings or more');
  check(allDifferent(headings.map(faceKey)), 'no two headings are the same');
  check(
    allToldApart(
      shuffled.map((id) => filledFace(faceAt, id)),
      bySight,
    ),
    'no two cards look alike',
  );
  const keyed = groups.flatMap(({ cards }) => cards);
  check(keyed.toSorted().join() === shuffled.toSorted().join(), 'the key lists every card once');

  for (const { heading, cards } of groups) {
    check(cards.length > 0, 'every heading has a card');
    for (const card of cards) {
      const { row, side } = trace(faceAt(card));
      const named = otherSide(side);
      check(
        ['MIXED', named.toUpperCase()].includes(options.headings),
        'the chosen side has the headings',
      );
      check(says(faceAt(heading), row[named]), 'every card is under its own heading');
    }
  }
  const sorted = faceAt(at(shuffled, 0)).origin.side;
  const filled = rows.filter((row) => !isEmptyFace(row.front) && !isEmptyFace(row.back));
  const printed = new Set(shuffled.map((id) => bySight(faceAt(id))[0]));
  check(
    filled.every((row) => printed.has(bySight(row[sorted])[0])),
    'no card is left out but for one like it',
  );

  // A row that was left out is still true, and may give a printed card a second heading.
  const placesOf = lookAlikeFinder(
    groups.flatMap(({ heading, cards }) => cards.map((card) => ({ heading, card }))),
    ({ card }) => [faceAt(card)],
  );
  const hasOneHeading = filled.every((row) =>
    placesOf(row[sorted]).every(({ heading }) => says(faceAt(heading), row[otherSide(sorted)])),
  );
  const counts = { cards: shuffled.length, headings: headings.length };
  const heard = headings.map((face) => byEar(face).join('\n'));
  const isSure = hasOneHeading && equalNumbers([headings]).length === 0 && allDifferent(heard);
  return [
    isSure ? say.checkedCards(counts) : say.checkedPrinted({ cards: counts.cards }),
    say.checkedKey(),
  ];
}
