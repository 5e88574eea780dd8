import { API_TOKEN_PREFIX } from '../access/viewer';
import { drawToken, hashToken } from '../database/secrets';
import { Failure, notFound, parseInput } from '../failure';
import type { Context } from '../graphql/context';
import { nameSchema } from '../names';
import type { NewApiToken } from './account-types';

const MOST_TOKENS = 50;
const tokenName = nameSchema("The token's name", 100);

export async function createApiToken(
  { db, viewer }: Context,
  name: string,
  readOnly: boolean,
): Promise<NewApiToken> {
  if ((await db.apiToken.count({ where: { userId: viewer.id } })) >= MOST_TOKENS) {
    throw new Failure('LIMIT_EXCEEDED', `You have ${MOST_TOKENS} tokens. Revoke one first.`);
  }
  const token = API_TOKEN_PREFIX + drawToken();
  const stored = await db.apiToken.create({
    data: {
      userId: viewer.id,
      name: parseInput(tokenName, name),
      readOnly,
      tokenHash: hashToken(token),
    },
  });
  return { ...stored, token };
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
