import { Failure, notFound } from '../failure';
import type { Context } from '../graphql/context';
import type { SignInProvider } from './installation-type';
import { withLockedAccount } from './lock-account';
import { PASSWORD_PROVIDER } from './passwords';
import { listProviders } from './providers';

export async function listLinkedProviders({
  db,
  viewer,
  settings,
}: Context): Promise<SignInProvider[]> {
  const identities = await db.account.findMany({ where: { userId: viewer.id } });
  return listProviders(settings).filter(({ id }) =>
    identities.some(({ providerId }) => providerId === id),
  );
}

export async function unlinkProvider(context: Context, providerId: string): Promise<string> {
  const { viewer, settings } = context;
  if (providerId === PASSWORD_PROVIDER) throw notFound('provider');
  const waysIn = [PASSWORD_PROVIDER, ...listProviders(settings).map(({ id }) => id)];
  await withLockedAccount(context, async (tx) => {
    const { count } = await tx.account.deleteMany({ where: { userId: viewer.id, providerId } });
    if (count === 0) throw notFound('provider');
    if (!(await tx.account.count({ where: { userId: viewer.id, providerId: { in: waysIn } } }))) {
      throw new Failure('CONFLICT', 'This is your only way to sign in. Set a password first.');
    }
  });
  return providerId;
}
