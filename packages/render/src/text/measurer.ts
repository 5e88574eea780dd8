import type { Measurer, Paragraph, TextStyle } from '@deckwright/layout';
import { LRUCache } from 'lru-cache';
import { covers } from '../fonts/coverage';
import { findEmoji } from '../fonts/emoji';
import { FAMILIES, TYPEFACE_FAMILIES } from '../fonts/families';
import { lettersOf } from './letters';
import { ShapedParagraph } from './shaped-paragraph';

/** A preview measures the whole deck again at every change of an option. */
const shaped = new LRUCache<string, { style: TextStyle; paragraph: Paragraph }>({
  maxSize: 500_000,
  sizeCalculation: (_, text) => text.length + 8,
});

/** Accents typed apart are joined, and a tab or another control that stands for a gap is a space. */
function tidy(text: string): string {
  return text.normalize().replace(/[\t-\r\x85\u2028\u2029]/g, ' ');
}

function shape(text: string, style: TextStyle): Paragraph {
  const known = shaped.get(text);
  if (known && sameStyle(known.style, style)) return known.paragraph;
  const paragraph = new ShapedParagraph(tidy(text), style);
  shaped.set(text, { style, paragraph });
  return paragraph;
}

function sameStyle(a: TextStyle, b: TextStyle): boolean {
  return (
    a.typeface === b.typeface &&
    a.language === b.language &&
    a.bold === b.bold &&
    a.rightToLeft === b.rightToLeft
  );
}

function findUnprintable(text: string): string | undefined {
  if (covers(TYPEFACE_FAMILIES.SANS, text)) return undefined;
  return lettersOf(tidy(text))
    .flatMap((letter) => (findEmoji(letter) ? [] : [...letter]))
    .find(
      (character) => !FAMILIES.some((family) => covers(family, character)) && !findEmoji(character),
    );
}

/** Measures with the bundled fonts, each read when it is first needed. */
export const measurer: Measurer = { shape, findUnprintable };
