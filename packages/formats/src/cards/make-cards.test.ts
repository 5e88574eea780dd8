import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ownWords } from '../own-words';
import { card, readRows as read, sidesOf } from '../testing/lists';

describe('a first row', () => {
  const body = ['chat|cat', 'chien|dog'];

  test.each([
    'Front|Back',
    'TERM|DEFINITION',
    'Question:|Réponse:',
    'Wort|Übersetzung',
    'Français|Anglais',
    'French word|Meaning (English)',
    'Country|Capital',
  ])('%s is a header', async (header) => {
    expect((await read([header, ...body])).layout?.hasHeader).toBe(true);
  });

  test.each([
    'mot|word',
    'question|question',
    'français|French',
    'dos|back',
    'no|nein',
    'Bonjour|Hello',
    'le pays|country',
  ])('%s is a card', async (first) => {
    expect((await read([first, ...body])).decks[0].cards).toHaveLength(3);
  });

  test('in Latin letters above another script is a header, but a loan word is not', async () => {
    const russian = ['да|yes', 'нет|no', 'дом|house', 'кот|cat'];
    expect((await read(['bare|sense', ...russian])).layout?.hasHeader).toBe(true);
    expect((await read(['OK|okay', ...russian])).layout?.hasHeader).toBe(false);
  });

  test('is whatever the teacher says', async () => {
    const cardsOf = async (first: string, hasHeader: boolean) =>
      (await read([first, ...body], { hasHeader })).decks[0].cards.length;
    expect(await cardsOf('Front|Back', false)).toBe(3);
    expect(await cardsOf('Animal|Sound', true)).toBe(2);
  });
});

describe('columns', () => {
  test.each([
    [['Answer|Question', 'Paris|Capital?'], card('Capital?', 'Paris')],
    [['No.|German|Notes|English', '7|Hund|revise|dog'], card('Hund', 'dog')],
    [['Word|Reading|Meaning', '青|あお|blue'], card('青', 'blue', 'あお')],
    [['Word|Reading|Meaning', 'ああ|ああ|Ah!'], card('ああ', 'Ah!')],
    [['爱|愛|ai4|ài|love'], card('爱', 'love', 'ài')],
    [['der|the', 'ein|a'], card('der', 'the')],
    [['le|the', 'un|a'], card('le', 'the')],
    [['Pinyin|English', 'ài|love'], card('ài', 'love')],
    [['Meaning|French', 'cat|chat'], card('chat', 'cat')],
    [['爱|ài'], card('爱', 'ài')],
    [['Hund|der|dog|Hunde'], card('Hund', 'dog', 'der')],
    [['der|Hund|dog'], card('Hund', 'dog', 'der')],
    [["дома|до'ма|at home"], card('дома', 'at home')],
    [['1|un', '2|deux'], card('1', 'un')],
  ])('of %j are guessed', async (lines, expected) => {
    expect((await read(lines)).decks[0].cards[0]).toMatchObject({ ...expected });
  });

  test.each([
    [{ frontColumn: 2, backColumn: 0, backHintColumn: 3 }, card('dog', 'Hund', '', 'Hunde')],
    [{ frontHintColumn: null }, card('Hund', 'dog')],
    [{ backColumn: null }, card('Hund', '')],
    [{ backColumn: 0 }, card('dog', 'Hund')],
  ])('follow %j', async (choices, expected) => {
    const { decks } = await read(['Hund|der|dog|Hunde'], choices);
    expect(decks[0].cards).toMatchObject([{ ...expected }]);
  });

  test.each([
    [{ frontColumn: -1 }, 'no column -1'],
    [{ backColumn: 2 }, 'no column 2'],
    [{ frontColumn: 1, backColumn: 1 }, 'chosen twice'],
  ])('cannot be %j', async (choices, message) => {
    const { problem } = await read(['chat|cat'], choices);
    expect(ownWords()(problem.reason)).toContain(message);
  });
});

test('each row from the first filled one to the last is a card or skipped, once', async () => {
  const cells = fc.array(fc.constantFrom('', ' ', 'chat', 'Front', 'Back', '7'), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.array(cells), async (rows) => {
      const lines = rows.map((row) => row.join('|'));
      const { decks, skipped } = await read(lines, { columnSeparator: '\t', rowSeparator: '\n' });
      const range = (first: number, last: number) =>
        Array.from({ length: last - first + 1 }, (_, index) => first + index);
      const filled = lines.flatMap((line, index) => (/\w/.test(line) ? [index + 1] : []));
      const accounted = [
        ...decks[0].cards.map(({ row }) => row),
        ...skipped.flatMap(({ firstRow, lastRow }) => range(firstRow, lastRow)),
      ];
      expect(accounted.sort((a, b) => a - b)).toEqual(range(filled[0] ?? 1, filled.at(-1) ?? 0));
    }),
  );
});

test('two columns with no header are front and back, whatever they hold', async () => {
  const word = fc.constantFrom('le', 'der', 'chat', '爱', 'ài', 'あお', '1', '2', "до'ма");
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, word), { minLength: 1 }), async (pairs) => {
      const lines = pairs.map((pair) => pair.join('|'));
      expect(sidesOf(await read(lines, { hasHeader: false }))).toEqual(pairs);
    }),
  );
});
