import { requireRole } from '../access/school-policy';
import type { Transaction } from '../database/database';
import type { SchoolRole } from '../generated/prisma/enums';
import type { Context } from '../graphql/context';

/** Holds back every other change to the school's people until the transaction ends. */
export async function lockSchool(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "School" WHERE id = ${id} FOR NO KEY UPDATE`;
}

/**
 * Reads the viewer's role again under the lock. An admin who is being removed could otherwise use
 * a request that is already under way to keep a way back in.
 */
export function withLockedSchool<T>(
  { db, viewer }: Context,
  least: SchoolRole,
  schoolId: string,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  return db.$transaction(async (tx) => {
    await lockSchool(tx, schoolId);
    const now = await tx.membership.findFirst({ where: { schoolId, userId: viewer.id } });
    requireRole({ ...viewer, roles: now ? { [schoolId]: now.role } : {} }, least, schoolId);
    return work(tx);
  });
}
