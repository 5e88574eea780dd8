import type { Context } from '../../platform/context/context';
import type { Transaction } from '../../platform/database/database';
import { notFound } from '../access/not-found';
import { discardDecks, sweepDecks } from '../drafts/sweep-decks';
import { closeSchools } from '../schools/lock-school';
import { changeMembership } from '../schools/members';
import { lockAccount } from '../sign-in/lock-account';
import { requireAnOperator } from './last-operator';

async function schoolsOf(tx: Transaction, userId: string): Promise<string[]> {
  return (await tx.membership.findMany({ where: { userId } })).map(({ schoolId }) => schoolId);
}

export async function lockAllOf(tx: Transaction, userId: string): Promise<void> {
  await closeSchools(tx, await schoolsOf(tx, userId));
  await tx.$executeRaw`
    SELECT 1 FROM "Deck" WHERE "authorId" = ${userId} OR "updatedById" = ${userId}
    ORDER BY id FOR NO KEY UPDATE`;
  // This holds back a deck or a school that is being made, which would be left with no owner.
  await lockAccount(tx, userId);
}

/** What was only theirs goes. What they made for a school stays there, without their name. */
export async function eraseAccount(tx: Transaction, userId: string): Promise<void> {
  const user = await tx.user.findUnique({ where: { id: userId } });
  if (!user) throw notFound('account');
  for (const schoolId of await schoolsOf(tx, userId)) {
    await changeMembership(tx, { schoolId, userId }, null);
  }
  await discardDecks(tx, { authorId: userId, collectionId: null });
  await tx.generationJob.deleteMany({ where: { creatorId: userId, deckId: null, decksAs: null } });
  await tx.invitation.deleteMany({ where: { usedBy: user.email } });
  await tx.user.delete({ where: { id: userId } });
  await requireAnOperator(tx);
}

export async function deleteOwnAccount(context: Context): Promise<string> {
  const { db, viewer, signals } = context;
  await db.$transaction(async (tx) => {
    await lockAllOf(tx, viewer.id);
    await eraseAccount(tx, viewer.id);
  });
  signals.send('access');
  await sweepDecks(context);
  return viewer.id;
}
