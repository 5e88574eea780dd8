import { API_TOKEN_PREFIX } from '../access/viewer';
import { drawToken, hashToken } from '../database/secrets';
import { Failure, notFound, parseInput } from '../failure';
import type { Context } from '../graphql/context';
import { nameSchema } from '../names';
import type { NewApiToken } from './account-types';
import { withLockedAccount } from './lock-account';

const MOST_TOKENS = 50;
const tokenName = nameSchema("The token's name", 100);

export function createApiToken(
  context: Context,
  name: string,
  readOnly: boolean,
): Promise<NewApiToken> {
  const userId = context.viewer.id;
  const token = API_TOKEN_PREFIX + drawToken();
  const data = { userId, name: parseInput(tokenName, name), readOnly, tokenHash: hashToken(token) };
  return withLockedAccount(context, async (tx) => {
    if ((await tx.apiToken.count({ where: { userId } })) >= MOST_TOKENS) {
      throw new Failure('LIMIT_EXCEEDED', `You have ${MOST_TOKENS} tokens. Revoke one first.`);
    }
    return { ...(await tx.apiToken.create({ data })), token };
  });
}

export async function revokeApiToken(
  { db, viewer, signals }: Context,
  id: string,
): Promise<string> {
  const { count } = await db.apiToken.deleteMany({ where: { id, userId: viewer.id } });
  if (count === 0) throw notFound('token');
  signals.send('access');
  return id;
}
