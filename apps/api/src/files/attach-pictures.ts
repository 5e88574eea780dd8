import { visiblePictures } from '../access/picture-policy';
import type { Viewer } from '../access/viewer';
import type { CardContent } from '../cards/card-state';
import type { Transaction } from '../database/database';
import { notFound } from '../failure';

function pictureIdsOn(cards: CardContent[]): string[] {
  const ids = cards.flatMap(({ front, back }) => [front.pictureId, back.pictureId]);
  return [...new Set(ids)].filter((id) => id !== null);
}

/**
 * Checks that the viewer may see the cards' pictures, and hands them from uploader to deck.
 * Returns how many are new to the deck.
 */
export async function attachPictures(
  tx: Transaction,
  viewer: Viewer,
  deckId: string,
  cards: CardContent[],
): Promise<number> {
  const ids = pictureIdsOn(cards);
  if (ids.length === 0) return 0;
  const visible = await tx.picture.count({
    where: { id: { in: ids }, ...visiblePictures(viewer) },
  });
  if (visible < ids.length) throw notFound('picture');

  const { count } = await tx.deckPicture.createMany({
    data: ids.map((pictureId) => ({ deckId, pictureId })),
    skipDuplicates: true,
  });
  await tx.pictureUpload.deleteMany({ where: { userId: viewer.id, pictureId: { in: ids } } });
  return count;
}
