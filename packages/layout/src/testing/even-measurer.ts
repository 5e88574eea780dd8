import type { Measurer } from '../text/measurer';

/** Every character is half an em wide and every line 1.2 em tall. Only U+E000 is unprintable. */
export const evenMeasurer: Measurer = {
  findUnprintable: (text) => /\uE000/.exec(text)?.[0],
  shape: (text, style) => ({
    text,
    rightToLeft: false,
    ascent: 0.95,
    descent: 0.25,
    overhang: 0,
    wordEnds: [...text.matchAll(/\S+\s*|^$/g)].map((word) => word.index + word[0].length),
    letterEnds: () => Array.from({ length: text.length }, (_, index) => index + 1),
    width: (start, end) => (end - start) / 2,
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
  }),
};
