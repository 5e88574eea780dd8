import { requireCollection } from '../access/deck-policy';
import { hasRole } from '../access/school-policy';
import { Failure } from '../failure';
import type { Access } from '../generated/prisma/enums';
import type { Context } from '../graphql/context';
import type { Collection } from './collection-type';

interface Loan {
  collectionId: string;
  schoolId: string;
}

export async function shareCollection(
  { db, viewer, signals }: Context,
  loan: Loan,
  access: Access,
): Promise<Collection> {
  if (requireCollection(viewer, 'administer', loan.collectionId) === loan.schoolId) {
    throw new Failure(
      'BAD_USER_INPUT',
      "That is your own school's code. Ask the other school for theirs.",
    );
  }
  if (!(await db.school.count({ where: { id: loan.schoolId } }))) {
    throw new Failure('NOT_FOUND', 'No school has that code. Check it with the other school.');
  }
  const { collection } = await db.share.upsert({
    where: { collectionId_schoolId: loan },
    create: { ...loan, access },
    update: { access },
    include: { collection: true },
  });
  signals.send('access');
  return collection;
}

/** The owner takes it back, or the borrower's admin hands it back. */
export async function unshareCollection(
  { db, viewer, signals }: Context,
  loan: Loan,
): Promise<Collection> {
  const isHandingBack = hasRole(viewer, 'ADMIN', loan.schoolId);
  requireCollection(viewer, isHandingBack ? 'view' : 'administer', loan.collectionId);
  await db.share.deleteMany({ where: loan });
  signals.send('access');
  return db.collection.findUniqueOrThrow({ where: { id: loan.collectionId } });
}
