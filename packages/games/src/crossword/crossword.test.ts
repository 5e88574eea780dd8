import { wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import type { Frame } from '@deckwright/layout';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { assessGames } from '../assess-games';
import type { Deck } from '../deck/deck';
import { range } from '../lists';
import { suggestGames } from '../suggest-games';
import { deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, starter } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { english } from '../testing/wording';
import { french, hebrew, listOf, reasonsOf } from '../worksheet/testing/lists';
import { runsDown, type Content } from './content';

const crossword = { crossword: {} };
const contentOf = (deck: Deck, options = {}) =>
  deal(deck, { crossword: options }).content as Content;

function cluesOf(deck: Deck) {
  const { content, faces } = deal(deck, crossword);
  const { words } = content as Content;
  return Object.fromEntries(
    words.map(({ text, clue }) => [text, `${faces[clue!]!.text}/${faces[clue!]!.hint}`]),
  );
}

test('twenty words are all placed, closely', () => {
  const dealt = deal(french(20), crossword);
  const cells = textsOf(dealt).flat();
  expect([textsOf(dealt, 'key').length, dealt.warnings]).toEqual([20, []]);
  expect(cells.filter(Boolean).length / cells.length).toBeGreaterThan(0.36);
});

test('the sheet has articles and lengths but no answer, and the key has the letters', async () => {
  const dealt = deal(listOf('la pomme de terre = potato | l’eau = water', 'fr'), crossword);
  const { document, key } = await layOut(dealt);
  const sheet = wordsIn(document.page(1));
  expect(sheet.join('').replace(/\s/g, ' ')).toMatch(
    /^(?=.*potato – la … \(5, 2, 5\))(?=.*water – l’ … \(3\))/,
  );
  expect(sheet.join(' ')).not.toMatch(/pomme|eau|\bP\b/);
  expect(wordsIn(key()!.page(1)).join('')).toContain('POMMEDETERRE');
  const banked = await layOut({ ...dealt, options: { wordBank: true } });
  expect(wordsIn(banked.document.page(1)).join('|')).toContain('eau|pomme de terre');
});

test('Hebrew runs and is numbered from the right', () => {
  const { words } = contentOf(hebrew);
  for (const { from, to } of words.filter((word) => !runsDown(word))) {
    expect(from.column).toBeGreaterThan(to.column);
  }
  const places = words.map(({ from }) => 100 * from.row - from.column);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

test('an answer in its own clue becomes a blank, or takes its hint with it', () => {
  const deck = deckOf([
    ['heart', 'The heart pumps blood; hearts beat.'],
    ['art', 'part of a heart'],
    ['chat', { text: 'cat', hint: 'Le chat dort.' }],
    ['marcher', { text: 'walk', hint: 'Nous marchons.' }],
  ]);
  expect(cluesOf(deck)).toEqual({
    heart: 'The ____ pumps blood; ____s beat./',
    art: 'part of a heart/',
    chat: 'cat/Le ____ dort.',
    marcher: 'walk/',
  });
});

test('every card that is left out is named, with why', () => {
  const deck = listOf(
    'le chat = cat | la tarte = pie | le taxi = the taxi | chat = talk | 2 + 2 = four | zoo = x | ' +
      'rat | tante = aunt',
    'fr',
  );
  const formula = deckOf([[wordsOfHtml('<tex>\\pi r^2</tex>'), 'area']]).cards[0]!;
  const dealt = deal(
    { ...deck, cards: [...deck.cards, { ...formula, id: 'c9' }] },
    { crossword: { side: 'FRONT' } },
  );
  expect(reasonsOf(dealt)).toEqual([
    ['the clue is the same as the answer', 'c3'],
    ['an earlier card has the same word', 'c4'],
    ['a sign such as + or / cannot go in the grid', 'c5'],
    ['the other side is empty and gives no clue', 'c7'],
    ['a formula can be a clue but cannot go in the grid', 'c9'],
    ['the word found no place to cross the others', 'c6'],
  ]);
});

test('two words of one length never have the same clue', () => {
  const dealt = deal(listOf('tarte = pie | torte = pie | pastel = pie'), crossword);
  expect(reasonsOf(dealt)).toEqual([
    ['an earlier word of the same length has the same clue', 'c2'],
  ]);
});

test('clues are compared as they print, whatever their case and lost hints', () => {
  const deck = deckOf([
    ['tarte', { text: 'pie', hint: 'la tarte' }],
    ['torte', { text: 'Pie.', hint: 'la torte' }],
    ['pastel', 'pie'],
  ]);
  expect(reasonsOf(deal(deck, crossword))).toEqual([
    ['an earlier word of the same length has the same clue', 'c2'],
  ]);
});

test('the words go in the grid where the fronts are pictures, and asking otherwise offers them', () => {
  const animals = starter('animals');
  expect(deal(animals, { crossword: { wordCount: 5 } }).options).toMatchObject({ side: 'BACK' });
  const { details, message } = refusalOf(() => deal(animals, { crossword: { side: 'FRONT' } }));
  expect(message).toMatch(/has none.*no word to put in the grid/);
  expect(details.fixes![0]!.input).toEqual({ game: { crossword: { side: 'BACK' } } });
});

test('a count is met from words that can cross', () => {
  const deck = listOf('zoo = a | cat = b | tea = c | bib = d | ace = e | mum = f');
  for (const seed of range(5).map(String)) {
    const dealt = deal(deck, { crossword: { wordCount: 2 } }, { seed });
    expect([textsOf(dealt, 'key').length, dealt.warnings]).toEqual([2, []]);
  }
});

test('a count is met where few words share a character', () => {
  const character = (n: number) => String.fromCodePoint(0x4e00 + (n % 400));
  const deck = deckOf(
    range(400).map((n) => [[n, 7 * n + 1, 13 * n + 2].map(character).join(''), `clue ${n}`]),
  );
  const dealt = deal(deck, { crossword: { wordCount: 20 } });
  expect([textsOf(dealt, 'key').length, dealt.warnings]).toEqual([20, []]);
});

const chinese = listOf(
  '儿子 = son | 桌子 = table | 椅子 = chair | 杯子 = cup | 孩子 = child | 学生 = student | ' +
    '学校 = school | 医生 = doctor | 电脑 = computer | 朋友 = friend',
  'zh',
);

test('the grid takes the words that cross best, and offers the other side', () => {
  const dealt = deal(chinese, { crossword: { side: 'FRONT' } });
  expect(
    textsOf(dealt, 'key')
      .map(([word]) => word)
      .sort(),
  ).toEqual(['医生', '学校', '学生']);
  expect(dealt.warnings).toMatchObject([
    { cardIds: { length: 7 }, fixes: [{ input: { game: { crossword: { side: 'BACK' } } } }] },
  ]);
});

test('whatever the seed, the grid has as many words as the deck was said to make', () => {
  const word = fc.string({
    unit: fc.constantFrom(...'あいうえおかきくけこ'),
    minLength: 2,
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.array(word, { minLength: 8, maxLength: 16 }), fc.nat(), (list, seed) => {
      const deck = deckOf(list.map((text, n) => [text, `${n} + 1`]));
      const { ready, summary } = assessGames(deck).find(({ game }) => game === 'crossword')!;
      fc.pre(ready);
      const { input } = suggestGames(deck).games.find(({ game }) => game === 'crossword')!;
      const placed = textsOf(deal(deck, input.game, { seed: `${seed}` }), 'key').length;
      expect(english(summary)).toBe(`${placed} words with clues`);
    }),
    { numRuns: 10 },
  );
});

test('a phrase with a comma is one answer, and a card that could be read both ways is named', () => {
  const deck = listOf(
    'Bonjour, madame = Hello, madam | grand, gros = big | un, deux = one, two | merci = thanks',
    'fr',
  );
  expect(Object.keys(cluesOf(deck)).sort()).toEqual(['Bonjour, madame', 'grand', 'merci']);
  expect(reasonsOf(deal(deck, crossword))).toEqual([
    ['the comma could be in one answer or between two', 'c3'],
  ]);
});

/** Where a word of the design lies. Frames that hold one are only moved. */
function placesOf(word: string, { items }: Frame, x = 0, y = 0): { x: number; y: number }[] {
  return items.flatMap((item) => {
    if (item.kind !== 'frame') return [];
    const [left, top] = [x + item.matrix[4], y + item.matrix[5]];
    const isIt = wordsIn(item.frame).join('') === word;
    return isIt ? [{ x: left, y: top }] : placesOf(word, item.frame, left, top);
  });
}

test('where Down starts a column, it is level with Across', async () => {
  const drops = new Set<string>();
  for (const count of [3, 5, 7, 12, 20]) {
    const { document, key } = await layOut(deal(french(count), crossword));
    for (const page of [document.page(1), key()!.page(1)]) {
      const [across, down] = ['Across', 'Down'].map((word) => placesOf(word, page)[0]!);
      // Under a clue of its column, it is at least a heading and a line lower.
      if (down!.y - across!.y < 5) drops.add(Math.abs(down!.y - across!.y).toFixed(2));
    }
  }
  expect([...drops]).toEqual(['0.00']);
});

test('pointed words that cannot cross offer to go without their points', () => {
  const pointed = listOf('שָׁלוֹם = peace | מֶלֶךְ = king', 'he');
  const [fix] = refusalOf(() => deal(pointed, crossword)).details.fixes!;
  expect(textsOf(deal(pointed, fix!.input.game!), 'key')).toHaveLength(2);
});

test('whatever is typed, the grid passes its verifier', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abAİıßςé\u0301 -’()[]/,;.1٣בָก่ｶﾞ\u200d🐈') });
  const words = fc.oneof(
    anyWords,
    text.map((typed) => ({ text: typed })),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(words, words), { maxLength: 6 }), (cards) => {
      const deck = deckOf([['abba', 'x'], ['baba', 'y'], ['ab', 'z'], ...cards]);
      expect(deal(deck, { crossword: { side: 'FRONT' } }).checks).toHaveLength(2);
    }),
  );
});

const withRows = (grid: Content['grid'], ...letters: string[]) =>
  grid.push(
    grid[0]!.map(() => null),
    grid[0]!.map((_, column) => letters[column] ?? null),
  );

test.each<Spoiled<Content>>([
  ['a rectangle', ({ grid }) => grid[0]!.push(null)],
  ['listed twice', ({ words }) => words.push(words[0]!)],
  ['where the key says', ({ grid, words: [word] }) => (grid[word!.to.row]![word!.to.column] = 'Z')],
  [
    'spelt as on its card',
    ({ words }) => {
      const word = words.find(({ text }) => text === 'règle')!;
      Object.assign(word, { text: 'regle', cells: [...'REGLE'] });
    },
  ],
  ['length is right', ({ words }) => (words[0]!.lengths = '2, 1')],
  ['other side of its word', ({ words }) => swap(words[0]!, 'clue', words[1]!, 'clue')],
  ['from the deck', ({ words }, faces) => (faces[words[0]!.face]!.text += 's')],
  ['has a clue', ({ words }) => (words[0]!.clue = null)],
  ['in one piece', ({ grid }) => withRows(grid, 'A')],
  ['one of the words', ({ words }) => words.pop()],
  ['reading order', ({ words }) => swap(words[0]!, 'number', words.at(-1)!, 'number')],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(french(6), crossword, spoil)).toThrow(rule);
});

test('the verifier catches a clue that gives its answer away', () => {
  const deck = listOf('heart = a heart pumps blood | art = painting');
  const unblanked = verifyAfter<Content>(deck, crossword, (_, faces) => {
    for (const face of faces) face.text = face.text.replace('____', 'heart');
  });
  expect(unblanked).toThrow('its answer in it');
});

test('the verifier catches one clue to two words that both fit', () => {
  const deck = listOf('tarte = pie | torte = pie pan');
  const twinned = verifyAfter<Content>(deck, crossword, (_, faces) => {
    for (const face of faces) face.text = face.text.replace(' pan', '');
  });
  expect(twinned).toThrow('no clue fits two words');
});
