/** One side of a card. Text that is absent is the empty string. */
export interface ListFace {
  text: string;
  hint: string;
  /** The name under which the picture's bytes travel. */
  picture: string | null;
}

export interface ListCard {
  front: ListFace;
  back: ListFace;
}

export interface ListDeck<Card extends ListCard = ListCard> {
  title: string;
  frontLanguage: string | null;
  backLanguage: string | null;
  tags: string[];
  /** Where a copy came from. */
  credit: string | null;
  cards: Card[];
}

export function isBlank(face: ListFace): boolean {
  return face.text === '' && face.hint === '' && face.picture === null;
}
