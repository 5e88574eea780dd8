import type { CardSize, CardStyle, Paper, Typeface } from './input';
import { texts } from './texts';

// Each table is in the order shown. A value that the API gains does not compile until it is named here.

export const PAPER_NAMES: Record<Paper, () => string> = {
  A4: texts.a4,
  LETTER: texts.letter,
  A3: texts.a3,
};

export const SIZE_NAMES: Record<CardSize, () => string> = {
  EIGHTH_PAGE: texts.eighthPage,
  QUARTER_PAGE: texts.quarterPage,
  HALF_PAGE: texts.halfPage,
  PAGE: texts.page,
  WORD_STRIP: texts.wordStrip,
  MINI: texts.mini,
  HALF_A6: texts.compact,
  SMALL: texts.small,
  POKER: texts.playingCard,
  STANDARD: texts.standard,
  A7: texts.a7,
  TAROT: texts.tall,
  INDEX: texts.indexCard,
  LARGE: texts.large,
  SQUARE_S: texts.smallSquare,
  SQUARE_M: texts.mediumSquare,
  SQUARE_L: texts.largeSquare,
};

export const STYLE_NAMES: Record<CardStyle, () => string> = {
  PLAIN: texts.plain,
  BORDER: texts.border,
  BAND: texts.band,
  TINT: texts.tint,
};

export const TYPEFACES: Record<Typeface, { label(): string; description(): string }> = {
  SANS: { label: texts.sans, description: texts.sansUse },
  SERIF: { label: texts.serif, description: texts.serifUse },
  ANDIKA: { label: texts.andika, description: texts.andikaUse },
};

type Name = (() => string) | { label(): string; description(): string };

/** A table of names as the options of a Select or a Segmented. */
export function optionsOf<Value extends string>(
  names: Record<Value, Name>,
): { value: Value; label: string; description?: string }[] {
  return (Object.entries(names) as [Value, Name][]).map(([value, name]) =>
    typeof name === 'function'
      ? { value, label: name() }
      : { value, label: name.label(), description: name.description() },
  );
}
