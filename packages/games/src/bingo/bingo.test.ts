import { describe, expect, test } from '@jest/globals';
import { chunked, range } from '../lists';
import { deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, pairs, words } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { english } from '../testing/wording';
import type { NumberBingo, WordBingo } from './content';
import { expectedCalls } from './game-length';
import { expectedWinners } from './ties';

const wordBingo = (options = {}) => ({ bingo: { kind: 'WORDS', ...options } });

test('75-ball columns use their whole range and nothing else', () => {
  const cards = textsOf(deal(null, { bingo: { kind: 'BALL_75', cardCount: 100 } }));
  for (const column of range(5)) {
    const seen = cards.flatMap((card) => card.filter((text, cell) => text && cell % 5 === column));
    expect(new Set(seen.map(Number))).toEqual(new Set(range(15, 15 * column + 1)));
  }
});

test('each strip of six 90-ball tickets holds 1 to 90 once, and fills a sheet', async () => {
  const dealt = deal(null, { bingo: { kind: 'BALL_90', cardCount: 602 } });
  for (const strip of chunked(textsOf(dealt), 6).slice(0, 100)) {
    expect(
      strip
        .flat()
        .filter(Boolean)
        .map(Number)
        .sort((a, b) => a - b),
    ).toEqual(range(90, 1));
  }
  for (const paper of ['A4', 'LETTER']) {
    expect((await layOut(dealt, { paper })).document.cardsPerSheet).toBe(6);
  }
});

test('cards are numbered, and the key has every call on the sheet and on a slip', async () => {
  const dealt = deal(null, { bingo: { kind: 'BALL_75' } });
  const printable = await layOut(dealt);
  expect(wordsIn(printable.document.card(29).front)).toContain('No. 30');
  const calls = textsOf(dealt, 'key').map(
    ([n]) => `${'BINGO'[Math.ceil(Number(n) / 15) - 1]} ${n}`,
  );
  for (const page of [1, 2]) {
    expect(wordsIn(printable.key()!.page(page)).filter((text) => /^[BINGO] /.test(text))).toEqual(
      calls,
    );
  }
});

describe('words', () => {
  test('the cards show one side and the teacher calls the other', () => {
    const dealt = deal(pairs(20), wordBingo({ side: 'BACK' }));
    expect(textsOf(dealt).flat().join()).not.toContain('q');
    expect(textsOf(dealt, 'key').sort()).toEqual(
      range(20, 1)
        .map((n) => [`q${n}`, `a${n}`])
        .sort(),
    );
  });

  test('mixed, a word keeps one side on every card, and no call could mean two words', () => {
    const deck = deckOf([
      ['pain', 'bread'],
      ['douleur', 'Pain'],
      ...range(12).map((n): [string, string] => [`q${n}`, `a${n}`]),
    ]);
    const dealt = deal(deck, wordBingo({ side: 'MIXED' }));
    const shown = [...new Set(textsOf(dealt).flat())];
    expect(shown).toHaveLength(13);
    expect(shown.map((word) => word![0])).toEqual(expect.arrayContaining(['q', 'a']));
    expect(dealt.warnings[0]).toMatchObject({ code: 'CARDS_LEFT_OUT', cardIds: ['c2'] });
  });

  test('a plain list is called as it is, and its repeats are dropped', () => {
    const dealt = deal(words(...'abcdefghijklmnopa'), wordBingo());
    expect(textsOf(dealt, 'key').every(([said, covered]) => said === covered)).toBe(true);
    expect(dealt.warnings).toMatchObject([{ code: 'CARDS_LEFT_OUT', cardIds: ['c17'] }]);
  });

  test('from a long list, only the words on the cards are called', () => {
    const dealt = deal(pairs(2000), wordBingo({ cardCount: 2 }));
    expect(new Set(textsOf(dealt, 'key').map(([, word]) => word))).toEqual(
      new Set(textsOf(dealt).flat()),
    );
  });

  test('a word with no back clashes with a call that sounds the same', () => {
    const deck = deckOf([['pain'], ['douleur', 'pain']]);
    expect(refusalOf(() => deal(deck, wordBingo())).code).toBe('CARDS_CLASH');
  });

  test('cards hold different words for as long as the list allows', () => {
    const cards = textsOf(deal(pairs(11), wordBingo({ cardCount: 60 })));
    expect(new Set(cards.slice(0, 55).map((card) => card.toSorted().join())).size).toBe(55);
  });

  test('16 words, 4 × 4 and 30 pupils: all 30 finish together, and 3 × 3 is offered', () => {
    const { warnings } = deal(pairs(16), wordBingo({ gridSize: 4, cardCount: 30 }));
    expect(english(warnings[0]!.message)).toContain('all 30 pupils');
    expect(warnings).toMatchObject([
      {
        code: 'MANY_TIES',
        fixes: [{ input: { game: { bingo: { gridSize: 3 } } } }],
      },
    ]);
  });

  test.each([
    [16, 3],
    [30, 4],
    [57, 5],
  ])('%i words get a grid of %i, with few ties', (count, gridSize) => {
    expect(deal(pairs(count), wordBingo())).toMatchObject({ options: { gridSize }, warnings: [] });
  });

  test('the winners expected are those seen in play', () => {
    const winners = range(300).map((seed) => {
      const dealt = deal(pairs(20), wordBingo({ gridSize: 4 }), { seed: `${seed}` });
      const order = textsOf(dealt, 'key').map(([, covered]) => covered);
      const fullAt = textsOf(dealt).map((card) =>
        Math.max(...card.map((cell) => order.indexOf(cell))),
      );
      return fullAt.filter((call) => call === Math.min(...fullAt)).length;
    });
    expect(winners.reduce((sum, n) => sum + n) / 300).toBeCloseTo(expectedWinners(20, 4, 30), 0);
  });

  test('too few words for the grid offers one that fits', () => {
    const { message, details } = refusalOf(() => deal(pairs(20), wordBingo({ gridSize: 5 })));
    expect(message).toContain('Add 5 more, or use 4 × 4');
    expect(details.fixes).toMatchObject([{ input: { game: { bingo: { gridSize: 4 } } } }]);
  });
});

describe('the verifier catches a deal that breaks', () => {
  test.each<Spoiled<NumberBingo>>([
    ['under its letter', ({ cards }) => swap(cards[0]!, 0, cards[0]!, 1)],
    ['only the centre is free', ({ cards }) => swap(cards[0]!, 12, cards[0]!, 7)],
    ['has a repeat', ({ cards }) => (cards[0]![0] = cards[0]![5]!)],
    ['all different', ({ cards }) => (cards[1] = cards[0]!)],
    ['as many as asked', ({ cards }) => cards.pop()],
    ['calls are 1 to 75', ({ calls }) => calls.pop()],
    ['called twice', ({ calls }) => (calls[0] = calls[1]!)],
  ])('“%s” in 75-ball', (rule, spoil) => {
    expect(verifyAfter(null, { bingo: { kind: 'BALL_75' } }, spoil)).toThrow(rule);
  });

  test.each<Spoiled<NumberBingo>>([
    ['three rows of five', ({ cards }) => cards[0]!.fill(null, 0, 5)],
    ['ascending', ({ cards }) => cards[0]!.push(...cards[0]!.splice(0, 9))],
    ['ascending', ({ cards }) => cards[0]!.reverse()],
    ['twice in a strip', ({ cards }) => swap(cards, 0, cards, 6)],
  ])('“%s” in 90-ball', (rule, spoil) => {
    expect(verifyAfter(null, { bingo: { kind: 'BALL_90' } }, spoil)).toThrow(rule);
  });

  test.each<Spoiled<WordBingo>>([
    ['every call is right', ({ calls }) => swap(calls[0]!, 'said', calls[1]!, 'said')],
    ['chosen side', ({ calls }) => swap(calls[0]!, 'said', calls[0]!, 'covered')],
    ['on the cards is called', ({ calls }) => calls.pop()],
    ['has a repeat', ({ cards }) => (cards[0]![0] = cards[0]![1]!)],
    ['has 9 faces', ({ cards }) => cards[0]!.pop()],
  ])('“%s” with words', (rule, spoil) => {
    expect(verifyAfter(pairs(12), wordBingo(), spoil)).toThrow(rule);
  });
});

describe('the heading', () => {
  const printed = async (options: object) => {
    const { document, key } = await layOut(deal(pairs(9), wordBingo({ cardCount: 1, ...options })));
    return { card: wordsIn(document.card(0).front), key: wordsIn(key()!.page(1)).join() };
  };

  test.each([
    [undefined, [...'BINGO']],
    ['LOTO', [...'LOTO']],
    ['Our first words', ['Our first words']],
    ['', [expect.stringMatching(/^q/)]],
  ])('%s prints as %j', async (heading, start) => {
    expect((await printed({ heading })).card.slice(0, start.length)).toEqual(start);
  });

  test('names the columns of 75-ball only where it has five different letters', async () => {
    expect((await printed({ kind: 'BALL_75', heading: 'MATHS' })).key).toContain('S 75');
    expect((await printed({ kind: 'BALL_75', heading: 'LOTTO' })).key).not.toContain('O 75');
  });
});

describe('the length of a game', () => {
  test('100 short calls take one page, and slips are a choice', async () => {
    const pagesWith = async (slips: boolean) =>
      (await layOut(deal(pairs(100), wordBingo({ slips })))).key()!.pageCount;
    expect([await pagesWith(false), await pagesWith(true)]).toEqual([1, 5]);
  });

  test.each([1, 30, 300])(
    'a long one for %i pupils is warned of, and its fix makes a good one',
    (cardCount) => {
      const [warning] = deal(pairs(100), wordBingo({ cardCount, gridSize: 5 })).warnings;
      expect(warning!.code).toBe('MANY_CALLS');
      const { bingo } = warning!.fixes![0]!.input.game as { bingo: object };
      const shorter = deal(pairs(100), wordBingo({ cardCount, ...bingo }));
      expect(shorter.warnings).toEqual([]);
      expect(textsOf(shorter, 'key').length).toBeLessThanOrEqual(60);
    },
  );

  test('the calls expected are those seen in play', () => {
    const calls = range(100).map((seed) => {
      const dealt = deal(pairs(40), wordBingo({ gridSize: 3 }), { seed: `${seed}` });
      const order = textsOf(dealt, 'key').map(([, covered]) => covered);
      const fullAt = textsOf(dealt).map((card) =>
        Math.max(...card.map((cell) => order.indexOf(cell))),
      );
      return 1 + Math.min(...fullAt);
    });
    expect(
      Math.abs(calls.reduce((sum, n) => sum + n) / 100 - expectedCalls(40, 3, 30)),
    ).toBeLessThan(0.8);
  });
});
