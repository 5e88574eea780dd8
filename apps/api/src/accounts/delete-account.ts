import type { Transaction } from '../database/database';
import { notFound } from '../failure';
import { lockSchool } from '../schools/lock-school';
import { changeMembership } from '../schools/members';
import type { Services } from '../services';
import { lockAccount } from './lock-account';
import { keepingAnOperator } from './operators';

async function erase(tx: Transaction, userId: string): Promise<void> {
  const memberships = await tx.membership.findMany({
    where: { userId },
    orderBy: { schoolId: 'asc' },
  });
  for (const { schoolId } of memberships) {
    await lockSchool(tx, schoolId);
    await changeMembership(tx, { schoolId, userId }, null);
  }

  // The lock holds back a deck that is being made, which would be left with no owner.
  await lockAccount(tx, userId);
  const user = await tx.user.findUnique({ where: { id: userId } });
  if (!user) throw notFound('account');
  await tx.deck.deleteMany({ where: { authorId: userId, collectionId: null } });
  await tx.generationJob.deleteMany({ where: { creatorId: userId, deckId: null } });
  await tx.invitation.deleteMany({ where: { usedBy: user.email } });
  await tx.user.delete({ where: { id: userId } });
}

/** What was only theirs goes. What they made for a school stays there, without their name. */
export async function deleteAccount({ db, signals }: Services, userId: string): Promise<string> {
  await db.$transaction((tx) => keepingAnOperator(tx, () => erase(tx, userId)));
  signals.send('access');
  return userId;
}
