import { Refusal } from '@deckwright/deck';
import { OUTLINE_GRID, type TextStyle } from '@deckwright/layout';
import { LRUCache } from 'lru-cache';
import type { Lettering } from '../formulas/formula';
import { say } from '../messages';
import { drawWhole, inkOf, outlinesOf } from './outlines';
import { ShapedParagraph } from './shaped-paragraph';
import { tidy } from './tidy';

export type FormulaStyle = Pick<TextStyle, 'typeface' | 'language' | 'bold'>;

/** Such as ♠. In a formula it asks to be a sign. */
const SIGN_OR_EMOJI = /(?!\p{Emoji_Presentation})[\u2600-\u27bf]/gu;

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
  const lettering =
    known.get(key) ?? shaped(tidy(text).replace(SIGN_OR_EMOJI, '$&\uFE0E'), own, isWords);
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
