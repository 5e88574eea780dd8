import { otherSide, type Side } from '@deckwright/deck';
import { baseLanguage } from '@deckwright/games';
import { hasDrawingNames } from './drawing-names';
import { namesADrawing } from './match-drawings';
import { type Saying, sayingOf } from './terms';

/** What a card's picture should show: one saying, two that mean the same, or none. The picture's side is first. */
export type Subject = Saying[];

export interface CardsToIllustrate {
  cards: Record<Side, string>[];
  frontLanguage?: string | null;
  backLanguage?: string | null;
  /** Where the picture goes. */
  side: Side;
}

const LIKELY_LANGUAGES = ['en', 'fr', 'de', 'es'];
/** Up to this, it may be chance: a Latin list has luna and rosa too. */
const LEAST_SHARE_NAMED = 0.15;

export function languageOf(tag: string | null | undefined): string | null {
  return baseLanguage(tag ?? null).replace(/^no$/, 'nb') || null;
}

/** Sides in one language are no translations: beside `hot`, the picture of `cold` shows cold. */
export function subjectOf(own: Saying, other: Saying): Subject {
  const sayings = [own, other].filter(({ terms }) => terms.length > 0);
  return own.language !== null && own.language === other.language ? sayings.slice(0, 1) : sayings;
}

/** The language in which most of the texts name a drawing. In a tie, the reader's own. */
function guessLanguage(texts: string[], locale: string): string | null {
  const candidates = [...new Set([languageOf(locale), ...LIKELY_LANGUAGES])].filter(
    hasDrawingNames,
  );
  const counts = candidates.map(
    (language) => texts.filter((text) => namesADrawing(sayingOf(text, language), language)).length,
  );
  const most = Math.max(...counts);
  return most > LEAST_SHARE_NAMED * texts.filter(Boolean).length
    ? (candidates[counts.indexOf(most)] ?? null)
    : null;
}

export function subjectsOf(input: CardsToIllustrate, locale: string): Subject[] {
  const { cards, side } = input;
  const other = otherSide(side);
  const languageOn = (which: Side): string | null =>
    languageOf(input[`${which}Language`]) ??
    guessLanguage(
      cards.map((card) => card[which]),
      locale,
    );
  const [ownLanguage, otherLanguage] = [languageOn(side), languageOn(other)];
  // Where nothing tells, the words are taken to be in the reader's language.
  const fallback = (ownLanguage ?? otherLanguage) ? null : languageOf(locale);
  return cards.map((card) =>
    subjectOf(
      sayingOf(card[side], ownLanguage ?? fallback),
      sayingOf(card[other], otherLanguage ?? fallback),
    ),
  );
}
