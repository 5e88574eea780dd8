import { Refusal } from '@deckwright/deck';
import { OUTLINE_GRID, type Em, type Outline, type TextStyle } from '@deckwright/layout';
import { LRUCache } from 'lru-cache';
import { say } from '../messages';
import { drawWhole, inkOf, outlinesOf, type Ink } from '../text/outlines';
import { ShapedParagraph } from '../text/shaped-paragraph';
import { tidy } from '../text/tidy';
import type { FormulaStyle } from './formula';

/** A number, a name or some words of a formula, in the fonts of the text round it. */
export interface Lettering {
  width: Em;
  ink: Ink;
  outlines: Outline[];
  isItalic: boolean;
}

const known = new LRUCache<string, Lettering>({ max: 5000 });

/**
 * Variables are in the serif italic whatever the typeface, as in exam papers. It has the height and
 * weight of the others, and tells l from 1 and x from ×.
 */
export function letteringOf(
  text: string,
  style: FormulaStyle,
  variant: string,
  isWords: boolean,
): Lettering {
  const italic = /italic|mathit/.test(variant);
  const own: TextStyle = {
    typeface: italic && !isWords && !variant.includes('sans') ? 'SERIF' : style.typeface,
    language: isWords ? style.language : null,
    bold: style.bold || variant.includes('bold'),
    italic,
  };
  const key = [...Object.values(own), isWords, text].join();
  const lettering = known.get(key) ?? shaped(tidy(text), own, isWords);
  known.set(key, lettering);
  return lettering;
}

function shaped(text: string, style: TextStyle, isWords: boolean): Lettering {
  const paragraph = new ShapedParagraph(text, style);
  const items = drawWhole(paragraph);
  const runs = items.filter((item) => item.kind === 'glyphs');
  if (runs.length < items.length) throw new Refusal('BAD_USER_INPUT', say.emojiInFormula());
  const ink = inkOf(runs);
  // The tail of an italic f or y must not reach under what comes before it.
  const indent = isWords ? 0 : -ink.left;
  return {
    width: paragraph.width(0, text.length) + indent,
    ink: { ...ink, left: ink.left + indent, right: ink.right + indent },
    outlines: runs.flatMap((run) =>
      outlinesOf(run).map((outline) => ({
        ...outline,
        x: outline.x + (run.x + indent) * OUTLINE_GRID,
      })),
    ),
    isItalic: style.italic ?? false,
  };
}
