import { parseInput } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import { cardSizeOf } from './cards/card-shape';
import { printOptionsSchema } from './options';
import { refusalOf } from './testing/english';

test('nothing, null and null fields all give the defaults', () => {
  const defaults = printOptionsSchema.parse(undefined);
  expect(defaults).toMatchObject({ paper: 'A4', gutter: 5, bleed: 0, fontSize: 32 });
  expect(defaults).toMatchObject({ packing: 'GRID', duplex: 'LONG_EDGE', style: 'PLAIN' });
  expect(printOptionsSchema.parse(null)).toEqual(defaults);
  expect(printOptionsSchema.parse({ gutter: null, cardSize: null })).toEqual(defaults);
});

test.each([
  [{ gutter: -1 }, 'The gap between cards must be between 0 and 100 mm.'],
  [{ bleed: NaN }, 'The bleed must be between 0 and 20 mm.'],
  [{ fontSize: 7 }, 'The font size must be a whole number from 8 to 200.'],
  [{ fontSize: 201 }, 'The font size must be a whole number from 8 to 200.'],
  [{ cardWidth: 60 }, 'A custom card size needs both a width and a height.'],
  [{ paper: 'B5' }, 'Choose one of these as the paper: A4, LETTER, A3.'],
])('%j is refused with what to change', (input, message) => {
  expect(refusalOf(() => parseInput(printOptionsSchema, input)).message).toBe(message);
});

test('a custom size comes before a named one, and that before the size of the game', () => {
  const size = (input: object) =>
    cardSizeOf(printOptionsSchema.parse(input), { width: 85, height: 40 });
  expect(size({})).toEqual({ width: 85, height: 40 });
  expect(size({ cardSize: 'SMALL' })).toEqual({ width: 60, height: 80 });
  expect(size({ cardSize: 'SMALL', landscape: true })).toEqual({ width: 80, height: 60 });
  expect(size({ cardSize: 'SMALL', cardWidth: 30, cardHeight: 45 })).toEqual({
    width: 30,
    height: 45,
  });
});
