import { withPictureNotes } from '@deckwright/deck';
import type { ImportedCard, ListFace } from '@deckwright/formats';

/** The cards with their pictures named by ID. A picture that has none is left out. */
export function withPictureIds(
  cards: ImportedCard[],
  idOf: (name: string) => string | null,
): ImportedCard[] {
  const byId = (face: ListFace): ListFace => {
    if (face.picture === null) return face;
    const picture = idOf(face.picture);
    return withPictureNotes({ ...face, picture }, picture === null ? null : face.pictureNotes);
  };
  return cards.map(({ row, front, back }) => ({ row, front: byId(front), back: byId(back) }));
}
