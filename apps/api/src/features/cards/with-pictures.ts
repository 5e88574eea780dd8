import type { Face, PracticeCard } from '@deckwright/deck';
import type { Db } from '../../platform/database/database';
import { PICTURE_SIZE } from '../uploads/picture-type';
import type { CardState, StoredFace } from './card-state';

interface DeckPicture {
  deckId: string;
  picture: NonNullable<Face['picture']>;
}

export function findDeckPictures(db: Db, deckIds: string[]): Promise<DeckPicture[]> {
  return db.deckPicture.findMany({
    where: { deckId: { in: deckIds } },
    select: { deckId: true, picture: { select: PICTURE_SIZE } },
  });
}

/** A deck's stored cards as paper and pupils take them: each face with its picture's size. */
export function withPictures(cards: CardState[], rows: DeckPicture[]): PracticeCard[] {
  const pictures = new Map(rows.map(({ picture }) => [picture.id, picture]));
  const toFace = ({ pictureId, ...words }: StoredFace): Face => ({
    ...words,
    picture: pictures.get(pictureId ?? '') ?? null,
  });
  return cards.map(({ id, front, back }) => ({ id, front: toFace(front), back: toFace(back) }));
}
