import { describe, expect, test } from '@jest/globals';
import { range } from '../lists';
import { deal, swap, textsOf, verifyAfter, type LooseHand } from '../testing/deals';
import { pairs } from '../testing/decks';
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

  test('the order on the sheets does not give the loop away', () => {
    const dealt = deal(pairs(12), { [name]: {} });
    expect(textsOf(dealt).map((card) => card[1])).not.toEqual(
      textsOf(dealt, 'key').map((line) => line[0]),
    );
  });

  test.each<[string, (hand: LooseHand) => unknown]>([
    // Exchanging two answers cuts one loop into two.
    ['single loop', ({ cards }) => swap(cards[0]!, 0, cards[3]!, 0)],
    ['as many as asked', ({ cards }) => cards.pop()],
    ['on two cards', ({ cards }) => (cards[1]![0] = cards[2]![0]!)],
    ['asked twice', ({ cards }) => (cards[1]![1] = cards[2]![1]!)],
    ['backs are answers', ({ cards }) => cards[2]!.reverse()],
    ['from the deck', ({ cards }) => (cards[2]![0]!.text = 'garbled')],
    ['key follows the loop', ({ key }) => swap(key, 2, key, 4)],
    ['key follows the loop', ({ cards }) => cards.reverse()],
    ['a line for every card', ({ key }) => key.pop()],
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
  await expect(layOut(deal(pairs(3), { loop: { answerPhrase: '𓀀' } }))).rejects.toThrow('U+13000');
});
