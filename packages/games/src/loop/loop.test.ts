import type { Shape } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { describe, expect, test } from '@jest/globals';
import type { Chain } from '../chain/content';
import { range } from '../lists';
import {
  deal,
  refusalOf,
  rejectionOf,
  swap,
  textsOf,
  verifyAfter,
  type Spoiled,
} from '../testing/deals';
import { pairs, starter } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';

describe.each(['loop', 'dominoes'])('%s', (name) => {
  test.each([2, 3, 12])(
    'trimmed to %i cards, playing visits each once, as the key says',
    (cardCount) => {
      const dealt = deal(pairs(30), { [name]: { cardCount } });
      const cards = textsOf(dealt);
      let card = cards[0]!;
      const played = range(cardCount).map(() => {
        const question = card[1]!;
        card = cards.find(([answer]) => answer === question.replace('q', 'a'))!;
        return [question, card[0]];
      });
      expect(card).toBe(cards[0]);
      expect(new Set(played.flat()).size).toBe(2 * cardCount);
      expect(textsOf(dealt, 'key')).toEqual(played);
    },
  );

  test.each([undefined, 2, 5])(
    'from Start to Finish with %s cards, playing visits each once',
    async (cardCount) => {
      const dealt = deal(pairs(8), {
        [name]: { startToFinish: true, cardCount, finishLabel: 'Fin' },
      });
      const cards = textsOf(dealt);
      const played = [cards[0]!];
      for (let question; (question = played.at(-1)![1]);) {
        played.push(cards.find(([answer]) => answer === question.replace('q', 'a'))!);
      }
      expect([cards[0]![0], played.length, cards.length]).toEqual([
        null,
        cardCount ?? 9,
        cardCount ?? 9,
      ]);
      const { document } = await layOut(dealt);
      const holders = (word: string) =>
        cards.filter((_, n) => wordsIn(document.card(n).front).includes(word));
      expect([holders('Start'), holders('Fin')]).toEqual([[played[0]], [played.at(-1)]]);
    },
  );

  test('a line has at most one card more than there are pairs', () => {
    const { details } = refusalOf(() =>
      deal(pairs(8), { [name]: { startToFinish: true, cardCount: 10 } }),
    );
    expect(details.fixes).toMatchObject([{ input: { game: { [name]: { cardCount: 9 } } } }]);
  });

  test.each<Spoiled<Chain>>([
    ['start is printed first', ({ cards }) => cards.reverse()],
    ['only a line has ends', ({ cards }) => (cards[1]!.answer = null)],
    // The start leads straight to the finish.
    [
      'single loop or line',
      ({ cards, turns }) =>
        swap(
          cards.find(({ answer }) => answer === turns[0]!.answer)!,
          'answer',
          cards.find(({ question }) => question === null)!,
          'answer',
        ),
    ],
  ])('the verifier catches a line that breaks “%s”', (rule, spoil) => {
    expect(verifyAfter(pairs(8), { [name]: { startToFinish: true } }, spoil)).toThrow(rule);
  });

  test('the order on the sheets does not give the loop away', () => {
    const dealt = deal(pairs(12), { [name]: {} });
    expect(textsOf(dealt).map((card) => card[1])).not.toEqual(
      textsOf(dealt, 'key').map((line) => line[0]),
    );
  });

  test.each<Spoiled<Chain>>([
    // Exchanging two answers cuts one loop into two.
    ['single loop', ({ cards }) => swap(cards[0]!, 'answer', cards[3]!, 'answer')],
    ['as many as asked', ({ cards }) => cards.pop()],
    ['on two cards', ({ cards }) => (cards[1]!.answer = cards[2]!.answer)],
    ['asked twice', ({ cards }) => (cards[1]!.question = cards[2]!.question)],
    ['backs are answers', ({ cards }) => swap(cards[2]!, 'answer', cards[2]!, 'question')],
    ['from the deck', (_, faces) => (faces[4]!.text = 'garbled')],
    ['key follows the loop', ({ turns }) => swap(turns, 2, turns, 4)],
    ['key follows the loop', ({ cards }) => cards.reverse()],
    ['a line for every card', ({ turns }) => turns.pop()],
  ])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
    expect(verifyAfter(pairs(8), { [name]: {} }, spoil)).toThrow(rule);
  });
});

test('the phrases can be changed, and only the first card is the start', async () => {
  const loop = { answerPhrase: 'J’ai…', questionPhrase: 'Qui a… ?', startLabel: 'Départ' };
  const dealt = deal(pairs(3), { loop });
  const { document } = await layOut(dealt);
  expect(range(3).map((index) => wordsIn(document.card(index).front))).toEqual(
    textsOf(dealt).map(([answer, question], index) => [
      ...(index === 0 ? ['Départ'] : []),
      ...['J’ai…', answer, 'Qui a… ?', question],
    ]),
  );
});

test('a phrase that no font can print is refused before any page is drawn', async () => {
  const { message } = await rejectionOf(layOut(deal(pairs(3), { loop: { answerPhrase: '𓀀' } })));
  expect(message).toContain('U+13000');
});

test('with two patterns, neighbouring sets have different backs', async () => {
  const coloursOf = async (backs: string) => {
    const { document } = await layOut(deal(pairs(2), { loop: { backs } }, { sets: 2 }));
    return new Set(range(4).map((index) => (document.card(index).back!.items[0] as Shape).fill));
  };
  expect([(await coloursOf('PATTERN')).size, (await coloursOf('TWO_PATTERNS')).size]).toEqual([
    1, 2,
  ]);
});

test('dominoes have one size of text, and leave no article alone on a line', async () => {
  const { document } = await layOut(deal(starter('french'), { dominoes: {} }));
  const fronts = range(document.cardCount).map((index) => document.card(index).front);
  const sizes = fronts
    .flatMap(leavesOf)
    .flatMap((item) => (item.kind === 'glyphs' ? item.size : []));
  expect(new Set(sizes).size).toBe(1);
  expect(fronts.flatMap(wordsIn).filter((line) => /^l(?:a|es?)$/.test(line.trim()))).toEqual([]);
});
