import { asIssue, parseInput, Refusal } from '@deckwright/deck';
import { z } from 'zod';
import { Prisma, type User } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import { countAttempt } from '../../platform/database/attempts';
import type { Transaction } from '../../platform/database/database';
import { mailLater } from '../../platform/mail/mail';
import { notFound } from '../access/not-found';
import { withLockedAccount } from '../sign-in/lock-account';
import { confirmIdentity } from '../sign-in/passwords';
import { say } from './messages';

export const newEmail = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, asIssue(say.addressTooLong()))
  .pipe(z.email(asIssue(say.notAnAddress())));

interface Change {
  user: User;
  former: string;
}

function refuseTaken(error: unknown): never {
  if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002') {
    throw new Refusal('CONFLICT', say.addressTaken());
  }
  throw error;
}

/** The caller holds the account's lock. */
export async function storeEmail(tx: Transaction, id: string, email: string): Promise<Change> {
  const former = (await tx.user.findUnique({ where: { id } }))?.email;
  if (!former) throw notFound('account');
  const user = await tx.user
    .update({ where: { id }, data: { email, emailVerified: false } })
    .catch(refuseTaken);
  // A link may be lying in the old mailbox, which is perhaps a stranger's.
  await tx.passwordReset.deleteMany({ where: { userId: id } });
  // Otherwise one invitation could make a second account, under the address that is now free.
  await tx.invitation.updateMany({ where: { usedBy: former }, data: { usedBy: email } });
  return { user, former };
}

/** It does not name the new address: a mistyped one belongs to a stranger. */
export function tellFormerAddress(context: Context, { user, former }: Change): User {
  if (former === user.email) return user;
  mailLater(context, former, async (origin) => ({
    language: user.language,
    subject: say.addressChangedSubject(),
    body: say.addressChangedBody({ origin }),
  }));
  return user;
}

export async function changeOwnEmail(
  context: Context,
  typedEmail: string,
  password: string | null,
): Promise<User> {
  const { db, viewer } = context;
  const email = parseInput(newEmail, typedEmail);
  await confirmIdentity(context, password);
  // A refusal tells that an address has an account.
  await countAttempt(db, { key: `change address ${viewer.id}`, most: 5, minutes: 15 });
  const change = await withLockedAccount(context, (tx) => storeEmail(tx, viewer.id, email));
  return tellFormerAddress(context, change);
}
