import { z } from 'zod';
import type { Transaction } from '../database/database';
import { Failure, notFound } from '../failure';
import type { Prisma } from '../generated/prisma/client';
import {
  type Connection,
  type PageArgs,
  pageSize,
  readCursor,
  toConnection,
} from '../graphql/connection';
import type { Context } from '../graphql/context';
import type { AccountRightsInput, AccountSummary } from './operator-types';
import { createResetLink } from './password-reset';

/** Makes a change, unless it leaves no operator. The lock stops two from each removing the other. */
export async function keepingAnOperator<T>(tx: Transaction, change: () => Promise<T>): Promise<T> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('operators'))`;
  const result = await change();
  if (await tx.user.count({ where: { isOperator: true } })) return result;
  throw new Failure(
    'CONFLICT',
    'Somebody must run this installation. Make someone else an operator first.',
  );
}

export async function listAccounts(
  { db }: Context,
  search: string | null,
  page: PageArgs,
): Promise<Connection<AccountSummary>> {
  // Prisma leaves the wildcards of LIKE as they are.
  const contains = (search ?? '').trim().replace(/[\\%_]/g, '\\$&');
  const match = { contains, mode: 'insensitive' } as const;
  const where: Prisma.UserWhereInput = { OR: [{ name: match }, { email: match }] };
  const size = pageSize(page);
  const rows = await db.user.findMany({
    where: { ...where, email: { gt: readCursor(page, z.string()) ?? undefined } },
    orderBy: { email: 'asc' },
    take: size + 1,
  });
  return toConnection(
    rows,
    size,
    ({ email }) => email,
    () => db.user.count({ where }),
  );
}

export function setRights(
  { db }: Context,
  id: string,
  { isOperator, mayFoundSchools }: AccountRightsInput,
): Promise<AccountSummary> {
  return db.$transaction((tx) =>
    keepingAnOperator(tx, async () => {
      const [account] = await tx.user.updateManyAndReturn({
        where: { id },
        data: {
          isOperator: isOperator ?? undefined,
          mayFoundSchools: mayFoundSchools ?? undefined,
        },
      });
      if (!account) throw notFound('account');
      return account;
    }),
  );
}

export async function createResetLinkFor({ db }: Context, id: string): Promise<string> {
  const account = await db.user.findUnique({ where: { id } });
  const link = account && (await createResetLink(db, account.email));
  if (!link) throw notFound('account');
  return link;
}
