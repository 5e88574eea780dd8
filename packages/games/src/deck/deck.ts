import { Refusal, type Face, type Side } from '@deckwright/deck';
import { say } from './messages';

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

/** Where in the deck a face was, so that messages can name it. It never sways chance. */
export interface Origin {
  /** Its place among the decks of the deal. */
  deck: number;
  /** Only where the deal has several decks. */
  deckTitle?: string;
  cardId: string;
  /** In its own deck, counted from 1. */
  row: number;
  side: Side;
}

export interface DealtFace extends Face {
  /** BCP 47. */
  language: string | null;
  origin: Origin;
}

/** A card, with its place among those of all the deal's decks. */
export interface Row {
  id: string;
  number: number;
  front: DealtFace;
  back: DealtFace;
}

/** Whether a game is dealt from a whole deck or from chosen cards, which changes how to get more. */
export type Supply = 'deck' | 'chosen';

/** Equal for two faces only when they are the same side of the same card. */
export function originKey({ origin }: DealtFace): string {
  return `${origin.deck} ${origin.row} ${origin.side}`;
}

/** Compares faces by the order of their decks and rows. */
export function byOrigin({ origin: a }: DealtFace, { origin: b }: DealtFace): number {
  return a.deck - b.deck || a.row - b.row;
}

export function cardIdsOf(faces: readonly DealtFace[]): string[] {
  return [...new Set(faces.map((face) => face.origin.cardId))];
}

export function rowsOf(
  { cards, frontLanguage, backLanguage }: Omit<Deck, 'title'>,
  place: Pick<Origin, 'deck' | 'deckTitle'> = { deck: 0 },
): Row[] {
  return cards.map((card, index) => {
    const face = (side: Side): DealtFace => {
      const { text, html, hint, picture, pictureNotes } = card[side];
      // Spelt out, since spreading is slow and this runs for every face of a deck.
      const dealt: DealtFace = {
        text,
        hint,
        picture: picture && { id: picture.id, width: picture.width, height: picture.height },
        language: side === 'front' ? frontLanguage : backLanguage,
        origin: { deck: place.deck, cardId: card.id, row: index + 1, side },
      };
      if (html !== undefined) dealt.html = html;
      if (pictureNotes) dealt.pictureNotes = pictureNotes;
      if (place.deckTitle !== undefined) dealt.origin.deckTitle = place.deckTitle;
      return dealt;
    };
    return { id: card.id, number: index + 1, front: face('front'), back: face('back') };
  });
}

/** The chosen rows, in deck order and with the numbers that they have in the whole deck. */
export function chosenRows(rows: Row[], cardIds: readonly string[]): Row[] {
  const chosen = new Set(cardIds);
  if (chosen.size === 0) throw new Refusal('BAD_USER_INPUT', say.noneChosen());
  const found = rows.filter((row) => chosen.has(row.id));
  if (found.length === chosen.size) return found;
  throw new Refusal('BAD_USER_INPUT', say.chosenGone({ count: chosen.size - found.length }));
}
