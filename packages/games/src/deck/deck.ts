import { Refusal, type Face } from '@deckwright/layout';
import { counted } from '../wording';

export interface DeckCard {
  id: string;
  front: Face;
  back: Face;
}

export interface Deck {
  title: string;
  /** BCP 47. */
  frontLanguage: string | null;
  backLanguage: string | null;
  cards: readonly DeckCard[];
}

export type Side = 'front' | 'back';

/** Where in the deck a face was, so that messages can name it. It never sways chance or prints. */
export interface Origin {
  cardId: string;
  /** Counted from 1. */
  row: number;
  side: Side;
}

export interface DealtFace extends Face {
  /** Null for a bingo number. */
  origin: Origin | null;
}

/** A card of the deck, with its place in it. */
export interface Row {
  id: string;
  number: number;
  front: DealtFace;
  back: DealtFace;
}

export function otherSide(side: Side): Side {
  return side === 'front' ? 'back' : 'front';
}

export function rowsOf(cards: readonly DeckCard[]): Row[] {
  return cards.map((card, index) => {
    const face = (side: Side): DealtFace => {
      const { text, hint, picture } = card[side];
      return {
        text,
        hint,
        picture: picture && { id: picture.id, width: picture.width, height: picture.height },
        origin: { cardId: card.id, row: index + 1, side },
      };
    };
    return { id: card.id, number: index + 1, front: face('front'), back: face('back') };
  });
}

/** The chosen rows, in deck order and with the numbers that they have in the whole deck. */
export function chosenRows(rows: Row[], cardIds: readonly string[]): Row[] {
  const chosen = new Set(cardIds);
  if (chosen.size === 0) throw new Refusal('BAD_USER_INPUT', 'Choose at least one card to print.');
  const found = rows.filter((row) => chosen.has(row.id));
  if (found.length === chosen.size) return found;
  throw new Refusal(
    'BAD_USER_INPUT',
    `The deck no longer has ${counted(chosen.size - found.length, 'card')} of those chosen. Choose again.`,
  );
}
