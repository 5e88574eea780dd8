import type { Run } from '@deckwright/deck';
import type { Measurer, Paragraph, TextStyle } from '@deckwright/layout';
import { LRUCache } from 'lru-cache';
import { covers } from '../fonts/coverage';
import { findEmoji } from '../fonts/emoji';
import { FAMILIES, TYPEFACE_FAMILIES } from '../fonts/families';
import { loadFormulas } from './formulas';
import { lettersOf } from './letters';
import { shapeRuns } from './shape-runs';
import { ShapedParagraph } from './shaped-paragraph';
import { tidy } from './tidy';

/** A preview measures the whole deck again at every change of an option. */
const shaped = new LRUCache<string, { style: TextStyle; paragraph: Paragraph }>({
  maxSize: 500_000,
  sizeCalculation: (_, text) => text.length + 8,
});

function shape(text: string | readonly Run[], style: TextStyle): Paragraph {
  // No plain text that can be printed starts with a control character.
  const key = typeof text === 'string' ? text : `\0${JSON.stringify(text)}`;
  const known = shaped.get(key);
  if (known && sameStyle(known.style, style)) return known.paragraph;
  const paragraph =
    typeof text === 'string' ? new ShapedParagraph(tidy(text), style) : shapeRuns(text, style);
  shaped.set(key, { style, paragraph });
  return paragraph;
}

function sameStyle(a: TextStyle, b: TextStyle): boolean {
  return (
    a.typeface === b.typeface &&
    a.language === b.language &&
    a.bold === b.bold &&
    a.italic === b.italic &&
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
export const measurer: Measurer = { shape, loadFormulas, findUnprintable };
