import { readableText, type Side } from '@deckwright/deck';
import type { Card } from '@/working-copy/model/card';
import { detailsOf, type WorkingCopy } from '@/working-copy/model/working-copy';

/** What every search for a picture tells the API of the deck. */
export interface Wish {
  frontLanguage: string | null;
  backLanguage: string | null;
  isForFront: boolean;
}

export type CardWords = Record<Side, string>;

/** The API takes no longer search, and a longer face names no picture. */
export const MOST_CHARACTERS = 100;
export const TYPING_PAUSE_MS = 250;

export function wishFor(copy: WorkingCopy, side: Side): Wish {
  const { frontLanguage, backLanguage } = detailsOf(copy);
  return { frontLanguage, backLanguage, isForFront: side === 'front' };
}

export function cardWordsOf(card: Card): CardWords {
  const on = (side: Side): string =>
    readableText(card[side]).slice(0, MOST_CHARACTERS).toWellFormed();
  return { front: on('front'), back: on('back') };
}
