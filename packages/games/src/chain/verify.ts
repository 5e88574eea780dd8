import { faceKey, type Message, type Sense } from '@deckwright/deck';
import { allToldApart, check, filledFace, tracer } from '../dealing/check';
import type { FaceAt, FaceId } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import { equalNumbers } from '../deck/equal-numbers';
import { at } from '../lists';
import type { Chain } from './content';
import { say } from './messages';
import type { ChainOptions } from './options';

/** Plays the game as a class would: reads a question, and looks for the card with its answer. */
export function verifyChain(
  chain: Chain,
  faceAt: FaceAt,
  sense: Sense,
  { rows, options }: DealRequest<ChainOptions>,
): Message[] {
  const trace = tracer(rows);
  const faceOf = (id: FaceId | null) => (id === null ? null : filledFace(faceAt, id));
  const cards = chain.cards.map(({ answer, question }) => ({
    answer: faceOf(answer),
    question: faceOf(question),
  }));
  check(cards.length >= 2, 'there are two cards or more');
  check(cards.length === (options.cardCount ?? cards.length), 'the cards are as many as asked');
  const questions = cards.flatMap((card) => card.question ?? []);
  const answers = cards.flatMap((card) => card.answer ?? []);
  const pairs = cards.length - (options.startToFinish ? 1 : 0);
  check(questions.length === pairs && answers.length === pairs, 'only a line has ends');
  check(
    answers.every((face) => trace(face).side === 'back') &&
      questions.every((face) => trace(face).side === 'front'),
    'backs are answers and fronts are questions',
  );
  check(allToldApart(questions, sense), 'no question is asked twice');
  check(allToldApart(answers, sense), 'no answer is on two cards');
  const holders = new Map(cards.map((card) => [card.answer && faceKey(card.answer), card]));
  check(chain.turns.length === pairs, 'the key has a line for every card');

  const start = at(cards, 0);
  check(!options.startToFinish || start.answer === null, 'the start is printed first');
  const isOver = (card: typeof start): boolean => card === start || card.question === null;
  let card = start;
  for (const [turn, line] of chain.turns.entries()) {
    check(card.question !== null, 'the cards make a single loop or line');
    const answer = faceKey(trace(card.question).row.back);
    const keyed = [line.question, line.answer].map(faceAt).map(faceKey);
    const next = holders.get(answer);
    check(next !== undefined, 'every question has its answer on a card');
    check(isOver(next) === (turn === pairs - 1), 'the cards make a single loop or line');
    check(keyed[0] === faceKey(card.question) && keyed[1] === answer, 'the key follows the loop');
    card = next;
  }
  return [
    (options.startToFinish ? say.checkedLine : say.checkedLoop)({ count: cards.length }),
    equalNumbers([questions, answers]).length > 0 ? say.checkedKey() : say.checkedOneAnswer(),
  ];
}
