import { htmlOf, wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dealtCards } from '../dealt-cards';
import { range } from '../lists';
import { deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, words } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import type { Content } from './content';
import { cutIntoWords } from './cut-words';

const game = { sentences: {} };

test.each([
  'The |cat |saw |the |dog.',
  'Qu’est-ce |qu’il |a |dit : |« bon |week-end » ?',
  '¿Dónde |está |el |baño?',
  'It |costs |10 000 € |or |5 %.',
  'In |2020 |100 |came.',
  'Left \u200E |to |right',
  '3 |+ |4 |= |7',
  'ذهب |الولد |إلى |المدرسة.',
  '나는 |학교에 |갑니다.',
  '我|喜欢|吃|苹果，|你|呢？',
  '他|说：|“你好。”',
  '他|说|"你好"',
  'ฉัน|ชอบ|กิน|ข้าว|มาก ๆ',
  '私|は|昨日|りんご|を|食べました。',
  'わたし|は|まいにち|がっこう|に|いきます。',
  '田中さん|は|東京|に|住んでいます。',
  'お茶|を|飲みませんでした。',
  'きのう|は|雨|でした。',
  'ねこ|が|います。',
  'コーヒー|を|3杯|飲みます。',
  '「はい」|と|言いました。',
  'わたしは |がっこうに |いきます。',
  'Ich |<b>ha</b>be |<span class="red">es</span>.',
  'So |<tex>a + b = c</tex>, |and |10<sup>n + 1</sup> |too.',
  '面積|は|<tex>\\pi r^2</tex>|です。',
  '<ruby>東京大学<rt>とうきょうだいがく</rt></ruby>|で|<ruby>食<rt>た</rt></ruby>べます。',
])('cuts %s', (marked) => {
  const tiles = cutIntoWords(wordsOfHtml(marked.replaceAll('|', '')));
  expect(tiles).toEqual(marked.split('|').map((tile) => wordsOfHtml(tile.trim())));
});

test('formatting that spans words goes with each, and is in the dealt cards', () => {
  const dealt = deal(deckOf([[wordsOfHtml('a <b>big red</b> bus')]]), game);
  expect(
    dealtCards(dealt)
      .map(([tile]) => htmlOf(tile!))
      .sort(),
  ).toEqual(['<b>big</b>', '<b>red</b>', 'a', 'bus']);
});

test('any formatted text is cut without loss', () => {
  fc.assert(
    fc.property(anyWords, (written) => {
      expect(deal(deckOf([[written], ['We can read.']]), game).checks).toHaveLength(2);
    }),
    { numRuns: 200 },
  );
});

test.each(['Il pleut.', 'no no yes', 'The cat the', 'had had had it had'])(
  '“%s” never starts solved',
  (sentence) => {
    for (const seed of range(40)) {
      const tiles = textsOf(deal(words(sentence), game, { seed: `${seed}` })).flat();
      expect(tiles.join(' ').toLowerCase()).not.toBe(sentence.toLowerCase());
      expect(tiles.toSorted()).toEqual(sentence.split(' ').sort());
    }
  },
);

test('what cannot be put in order is left out and named', () => {
  const deck = deckOf([
    ['We can read.'],
    ['word'],
    ['Go go!'],
    [wordsOfHtml('<tex>a + b</tex>')],
    [range(41).join(' ')],
    ['We  can read.'],
  ]);
  expect(deal(deck, game).warnings.map(({ cardIds }) => cardIds)).toEqual([
    ['c5'],
    ['c2', 'c3', 'c4'],
    ['c6'],
  ]);
});

test('sentences on the backs are found, or offered', () => {
  const deck = deckOf([['read', 'We can read.']]);
  expect(deal(deck, game).options).toEqual({ side: 'BACK', sentenceCount: 1 });
  expect(refusalOf(() => deal(deck, { sentences: { side: 'FRONT' } })).details.fixes).toMatchObject(
    [{ input: { game: { sentences: { side: 'BACK' } } } }],
  );
});

test('every tile has the number of its sentence, and a long word widens them all', async () => {
  const shown = async (...sentences: string[]) =>
    (await layOut(deal(words(...sentences), game))).document;
  const short = await shown('We can read.', 'So can you.');
  expect(range(6).map((n) => wordsIn(short.card(n).front).at(-1))).toEqual([...'111222']);
  const long = await shown('Die Geschwindigkeitsbegrenzung gilt.');
  expect(long.shape.width).toBeGreaterThan(2 * short.shape.width);
});

test.each<Spoiled<Content>>([
  ['starts solved', ({ sentences: [one] }) => one!.shuffled.sort()],
  // Only the two words that look alike change places.
  ['starts solved', ({ sentences: [one] }) => (one!.shuffled = [3, 1, 2, 0, 4])],
  ['prints once', ({ sentences: [one] }) => one!.shuffled.pop()],
  ['make the sentence', ({ sentences: [one] }) => swap(one!.words, 1, one!.words, 2)],
  ['make the sentence', ({ sentences: [one] }) => (one!.words[1] = { text: 'cat' })],
  [
    'make the sentence',
    ({ sentences: [, two] }) =>
      two!.words.splice(1, 1, ...['<tex>a</tex>', '<tex>+b</tex>'].map(wordsOfHtml)),
  ],
  ['its own tile', ({ sentences: [one] }) => one!.words.splice(2, 2, { text: 'saw the' })],
  ['is blank', ({ sentences: [one] }) => one!.words.push({ text: ' ' })],
  ['as many as asked', ({ sentences }) => sentences.pop()],
  ['prints twice', ({ sentences }) => (sentences[1] = sentences[0]!)],
  ['own meaning', ({ sentences }) => swap(sentences[0]!, 'meaning', sentences[1]!, 'meaning')],
  ['from the deck', (_, faces) => (faces[0]!.text = 'garbled')],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  const deck = deckOf([
    [wordsOfHtml('The <b>cat</b> saw the dog.'), 'one'],
    [wordsOfHtml('Add <tex>a+b</tex> now.'), 'two'],
  ]);
  expect(verifyAfter(deck, game, spoil)).toThrow(rule);
});

test.each([null, { id: 'cat', width: 400, height: 300 }])(
  'two Hebrew words do not read in order from the right, with the picture %j',
  async (picture) => {
    const { document } = await layOut(deal(deckOf([[{ text: 'א ב', picture }]]), game));
    const tiles = range(picture ? 3 : 2).flatMap((index) => wordsIn(document.card(index).front));
    expect(tiles.filter((text) => text !== '1').toReversed()).toEqual(['ב', 'א']);
  },
);

test('a list of meanings is not cut up, since it has no right order', () => {
  const lists = ['in; at; into', 'to be, to have', 'mother (formal)', '伯父; 叔父さん'];
  const sentences = [
    'Yes, I do',
    'oui, je suis là',
    'It rains; I stay.',
    'je (aller) au parc',
    '你好，老师',
  ];
  const dealt = deal(words(...lists, ...sentences), game);
  expect(textsOf(dealt, 'key').flat()).toEqual(sentences);
  expect(dealt.warnings).toMatchObject([
    { message: { id: 'sentences.leftOutList' }, cardIds: ['c1', 'c2', 'c3', 'c4'] },
  ]);
});
