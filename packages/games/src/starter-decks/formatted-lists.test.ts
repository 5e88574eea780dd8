import { readableText, readingsOf } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import { CHEMISTRY, FRACTIONS, KANJI } from './formatted-lists';

test('each fraction equals its percentage', () => {
  for (const { front, back } of FRACTIONS) {
    const [top, bottom] = readableText(front).split('⁄').map(Number);
    const thirds = ' ⅓⅔'.indexOf(back.text.at(-2)) / 3;
    expect(parseFloat(back.text) + Math.max(0, thirds)).toBeCloseTo((100 * top) / bottom, 9);
  }
});

test('chemistry is set as chemistry, and every kanji has its reading', () => {
  expect(readableText(CHEMISTRY[0].front)).toBe('H₂O');
  for (const { front } of KANJI) {
    expect(front.html.replace(/<ruby>.*?<\/ruby>/g, '')).toMatch(/^\p{sc=Hira}*$/u);
    expect(readingsOf(front).join('')).toMatch(/^\p{sc=Hira}+$/u);
  }
});
