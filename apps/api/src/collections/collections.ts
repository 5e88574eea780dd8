import { requireCollection } from '../access/deck-policy';
import { requireRole } from '../access/school-policy';
import { Failure, parseInput } from '../failure';
import type { Context } from '../graphql/context';
import { nameSchema } from '../names';
import type { Collection } from './collection-type';

const collectionTitle = nameSchema("The collection's title");

export function createCollection(
  { db, viewer }: Context,
  schoolId: string,
  title: string,
): Promise<Collection> {
  requireRole(viewer, 'TEACHER', schoolId);
  return db.collection.create({ data: { schoolId, title: parseInput(collectionTitle, title) } });
}

export function renameCollection(
  { db, viewer }: Context,
  id: string,
  title: string,
): Promise<Collection> {
  requireCollection(viewer, 'manage', id);
  return db.collection.update({
    where: { id },
    data: { title: parseInput(collectionTitle, title) },
  });
}

/** Never deletes a deck: those in the collection, and in its bin, go to another of the school's. */
export async function deleteCollection(
  { db, viewer, signals }: Context,
  id: string,
  moveDecksTo: string | null,
): Promise<string> {
  const schoolId = requireCollection(viewer, 'manage', id);
  await db.$transaction(async (tx) => {
    // Deleting ends its shares, and those are an admin's to end.
    if (await tx.share.count({ where: { collectionId: id } })) {
      requireCollection(viewer, 'administer', id);
    }
    if (moveDecksTo !== null && requireCollection(viewer, 'edit', moveDecksTo) === schoolId) {
      await tx.deck.updateMany({
        where: { collectionId: id },
        data: { collectionId: moveDecksTo },
      });
    }
    if (await tx.deck.count({ where: { collectionId: id } })) {
      throw new Failure(
        'CONFLICT',
        'This collection has decks, in it or in its bin. Choose another collection of the school to take them.',
      );
    }
    await tx.collection.delete({ where: { id } });
  });
  signals.send('access');
  return id;
}
