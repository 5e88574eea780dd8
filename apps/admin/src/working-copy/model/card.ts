import {
  BLANK_FACE,
  formattingLimits,
  isSameFace,
  isTooLong,
  SIDES,
  type Face,
  type Side,
} from '@deckwright/deck';

export interface CardPicture {
  id: string;
  /** Null while the file is only in this browser, under that ID. */
  url: string | null;
}

export type CardFace = Face<CardPicture>;

export interface Card extends Record<Side, CardFace> {
  id: string;
}

export interface SavedCard extends Card {
  revision: number;
  position: number;
}

export function blankCard(id: string): Card {
  return { id, front: BLANK_FACE, back: BLANK_FACE };
}

export function isBlankCard(card: Card): boolean {
  return SIDES.every((side) => isSameFace(card[side], BLANK_FACE));
}

export function hasTooMuchFormatting({ html = '' }: CardFace): boolean {
  return html.length > formattingLimits.characters;
}

/** The server would refuse it, and with it every other change in the same save. */
export function isOverLimit(face: CardFace): boolean {
  return isTooLong(face) || hasTooMuchFormatting(face);
}

export function isWaiting({ picture }: CardFace): boolean {
  return picture?.url === null;
}
