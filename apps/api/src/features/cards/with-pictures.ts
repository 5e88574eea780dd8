import type { Face, PracticeCard } from '@deckwright/deck';
import type { Db } from '../../platform/database/database';
import { PICTURE_SIZE } from '../uploads/picture-type';
import { pictureIdsOn } from './attach-pictures';
import type { CardState, StoredFace } from './card-state';

/** A deck's stored cards as paper and pupils take them: each face with its picture's size. */
export async function withPictures(
  db: Db,
  deckId: string,
  cards: CardState[],
): Promise<PracticeCard[]> {
  const rows =
    pictureIdsOn(cards).length > 0
      ? await db.deckPicture.findMany({
          where: { deckId },
          select: { picture: { select: PICTURE_SIZE } },
        })
      : [];
  const pictures = new Map(rows.map(({ picture }) => [picture.id, picture]));
  const toFace = ({ pictureId, ...words }: StoredFace): Face => ({
    ...words,
    picture: pictures.get(pictureId ?? '') ?? null,
  });
  return cards.map(({ id, front, back }) => ({ id, front: toFace(front), back: toFace(back) }));
}
