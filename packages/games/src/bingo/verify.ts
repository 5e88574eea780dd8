import { byEar, bySight, faceKey, isEmptyFace, otherSide, type Message } from '@deckwright/deck';
import { allToldApart, check, filledFace, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import { equalNumbers } from '../deck/equal-numbers';
import { allDifferent, at, chunked, range } from '../lists';
import type { Content, NumberBingo, NumberGrid, WordBingo } from './content';
import { say } from './messages';
import type { Options } from './options';

const numbersIn = (cells: NumberGrid): number[] => cells.filter((cell) => cell !== null);
const columnsOf = (card: NumberGrid, width: number): number[][] =>
  range(width).map((column) => numbersIn(card.filter((_, cell) => cell % width === column)));

function verify75({ cards }: NumberBingo): Message {
  for (const card of cards) {
    check(
      card.length === 25 && !card[12] && numbersIn(card).length === 24,
      'only the centre is free',
    );
    check(
      columnsOf(card, 5).every((numbers, n) => numbers.every((x) => Math.ceil(x / 15) === n + 1)),
      'every number is under its letter',
    );
  }
  return say.checked75();
}

function verify90({ cards }: NumberBingo): Message {
  for (const ticket of cards) {
    check(
      ticket.length === 27 && chunked(ticket, 9).every((row) => numbersIn(row).length === 5),
      'every ticket has three rows of five numbers',
    );
    for (const [column, numbers] of columnsOf(ticket, 9).entries()) {
      check(numbers.length > 0, 'no column is empty');
      check(
        numbers.every(
          (x, n) => Math.floor(Math.min(x, 89) / 10) === column && x > (numbers[n - 1] ?? 0),
        ),
        'every column holds its own numbers, ascending',
      );
    }
  }
  // Six tickets hold 90 numbers, all of them called; if none repeats, each is there once.
  for (const strip of chunked(cards, 6)) {
    check(allDifferent(numbersIn(strip.flat())), 'no number is twice in a strip');
  }
  return say.checked90();
}

function verifyNumbers(content: NumberBingo): Message {
  const { kind, calls } = content;
  const balls = kind === 'BALL_75' ? 75 : 90;
  const inRange = new Set(range(balls, 1));
  check(
    calls.length === balls && calls.every((call) => inRange.has(call)),
    `the calls are 1 to ${balls}`,
  );
  check(allDifferent(calls), 'nothing is called twice');
  return kind === 'BALL_75' ? verify75(content) : verify90(content);
}

function verifyWords(
  { cards, calls }: WordBingo,
  faceAt: FaceAt,
  { rows, options }: DealRequest<Options>,
): Message {
  const trace = tracer(rows);
  const size = options.gridSize ?? Math.sqrt(cards[0]?.length ?? 0);
  check([3, 4, 5].includes(size), 'the grid is square');
  check(
    cards.every((card) => card.length === size * size),
    `every card has ${size * size} faces`,
  );
  check(calls.length <= (options.wordCount ?? Infinity), 'the words are no more than asked');
  const said = calls.map((call) => filledFace(faceAt, call.said));
  const covered = calls.map((call) => filledFace(faceAt, call.covered));
  for (const [call, answer] of covered.entries()) {
    const { row, side } = trace(answer);
    check(['MIXED', side.toUpperCase()].includes(options.side), 'the chosen side is shown');
    const other = row[otherSide(side)];
    check(
      faceKey(at(said, call)) === faceKey(isEmptyFace(other) ? answer : other),
      'every call is right',
    );
  }
  check(allToldApart(said, byEar), 'nothing is called twice');
  check(allToldApart(covered, bySight), 'no two calls have one answer');
  return equalNumbers([said, covered]).length > 0 ? say.checkedAnswers() : say.checkedOneAnswer();
}

/** Cards with the same words in another order fill on the same call, so they are not called different. */
function describeVariety(cards: number[][], sets: number): Message {
  const count = cards.length;
  if (!allDifferent(cards.map((card) => card.toSorted().join())))
    return say.checkedOrders({ count });
  return sets > 1 ? say.checkedDifferentInSet({ count }) : say.checkedDifferent({ count });
}

export function verify(content: Content, faceAt: FaceAt, request: DealRequest<Options>): Message[] {
  const { kind, cardCount } = request.options;
  check(content.kind === kind, 'the bingo is of the kind asked');
  check(content.cards.length === cardCount, 'the cards are as many as asked');
  const ofKind =
    content.kind === 'WORDS' ? verifyWords(content, faceAt, request) : verifyNumbers(content);

  const called = new Set(
    content.kind === 'WORDS' ? content.calls.map(({ covered }) => covered) : content.calls,
  );
  const cards = content.cards.map(numbersIn);
  check(
    cards.every((card) => card.every((cell) => called.has(cell))),
    'everything on the cards is called',
  );
  check(cards.every(allDifferent), 'no card has a repeat');
  check(allDifferent(cards.map(String)), 'the cards are all different');
  return [
    describeVariety(cards, request.sets),
    ofKind,
    say.checkedCalls({ calls: content.calls.length }),
  ];
}
