import type { ImportedCard, ListFace } from '@deckwright/formats';

/** The cards with their pictures named by ID. A picture that has none is left out. */
export function withPictureIds(
  cards: ImportedCard[],
  idOf: (name: string) => string | null,
): ImportedCard[] {
  const byId = (face: ListFace): ListFace =>
    face.picture === null ? face : { ...face, picture: idOf(face.picture) };
  return cards.map(({ row, front, back }) => ({ row, front: byId(front), back: byId(back) }));
}
