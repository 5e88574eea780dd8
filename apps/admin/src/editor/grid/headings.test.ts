import { BLANK_FACE } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import { isPile, sideWithHeadings } from './headings';

const face = (text: string) => ({ ...BLANK_FACE, text });
const cards = (list: string) =>
  list.split(', ').map((pair) => {
    const [front, back = ''] = pair.split(' ');
    return { front: face(front), back: face(back) };
  });
const timesTables = Array.from({ length: 100 }, (_, index) => {
  const [a, b] = [1 + Math.floor(index / 10), 1 + (index % 10)];
  return `${a}×${b} ${a * b}`;
}).join(', ');

test.each([
  ['back', 'Hund der, Tisch der, Katze die, Tür die, Haus das, Kind Das, Baum'],
  ['front', 'der Hund, der Tisch, der Baum, der Mann, der Stuhl'],
  [undefined, 'tu you, vous you, le the, la the'],
  [undefined, 'tu you, vous you, le the, la the, chat cat, chien dog, vache cow'],
  [undefined, 'chat cat, chien dog, chat cat, chien dog, chat cat, chien dog'],
  [undefined, 'un, deux, trois, quatre, cinq, six'],
  [undefined, timesTables],
])('the headings are on the side %s in deck %#', (side, list) => {
  expect(sideWithHeadings(cards(list))).toBe(side);
});

test('a word under two headings, or twice under one, is no pile', () => {
  expect(isPile(cards('Hund der, See der'), 'back')).toBe(true);
  expect(isPile(cards('See der, See die'), 'back')).toBe(false);
  expect(isPile(cards('See der, See der'), 'back')).toBe(false);
});
