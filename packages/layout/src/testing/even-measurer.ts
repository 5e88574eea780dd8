import { wordsOf } from '@deckwright/deck';
import type { Measurer, Paragraph, TextStyle } from '../text/measurer';

const EXTENT = { ascent: 0.95, descent: 0.25 };

function evenParagraph(text: string, style: TextStyle): Paragraph {
  return {
    text,
    rightToLeft: false,
    ...EXTENT,
    overhang: 0,
    wordEnds: [...text.matchAll(/\S+\s*|^$/g)].map((word) => word.index + word[0].length),
    letterEnds: () => Array.from({ length: text.length }, (_, index) => index + 1),
    width: (start, end) => (end - start) / 2,
    extent: () => EXTENT,
    cutShort: (start, end) => evenParagraph(`${text.slice(start, end)}…`, style),
    draw: (start, end, origin, size, colour) => [
      {
        kind: 'glyphs',
        ...origin,
        font: style.bold ? 'even-bold' : 'even',
        size,
        colour,
        rightToLeft: false,
        glyphs: text
          .slice(start, end)
          .split('')
          .map((letter, index) => ({
            id: letter.charCodeAt(0),
            x: index / 2,
            y: 0,
            advance: 0.5,
            text: letter,
          })),
      },
    ],
  };
}

/**
 * Every character is half an em wide and every line 1.2 em tall. Only U+E000 is unprintable.
 * Formatted text is set as its plain reading.
 */
export const evenMeasurer: Measurer = {
  findUnprintable: (text) => /\uE000/.exec(text)?.[0],
  loadFormulas: () => Promise.resolve(),
  shape: (text, style) =>
    evenParagraph(typeof text === 'string' ? text : wordsOf(text).text, style),
};
