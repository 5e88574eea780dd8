import { readdirSync, readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { expect, test } from '@jest/globals';
import { findViewer } from '../../platform/context/viewer';
import { signInAgain, VIEWER_ID } from '../../testing/accounts';
import { Client } from '../../testing/client';
import { startOidcProvider } from '../../testing/oidc-provider';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer((await startOidcProvider()).settings);

test('what the database holds of a sign-in signs nobody in', async () => {
  const laptop = await server.signUp();
  const phone = await signInAgain(laptop);
  const link = (client: Client) => client.post('/api/auth/link-social', { provider: 'oidc' });
  // An older sign-in, which better-auth renews when it meets it.
  await server.services.db.session.updateMany({ data: { expiresAt: new Date(Date.now() + 1e6) } });
  expect((await link(laptop)).status).toBe(200);

  const sessions = await server.services.db.session.findMany();
  expect(sessions).toHaveLength(2);
  for (const person of [laptop, phone]) {
    expect(JSON.stringify(sessions)).not.toContain(person.token);
    expect(await person.ask(VIEWER_ID)).toEqual({ id: laptop.id });
  }
  for (const { tokenHash } of sessions) {
    const reader = new Client(laptop.address, tokenHash);
    expect(await reader.ask(VIEWER_ID)).toBeNull();
    expect((await link(reader)).status).toBe(401);
  }
});

test('a sign-in from before tokens were hashed still works', async () => {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  const migrate = (name: string) =>
    database.exec(readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8'));
  for (const name of ['0001_extensions', '0002_initial']) await migrate(name);
  await database.exec(`
    INSERT INTO "User" (id, name, email, "updatedAt") VALUES ('ada', 'Ada', 'ada@example.org', now());
    INSERT INTO "Session" (id, token, "userId", "expiresAt", "updatedAt")
    VALUES ('laptop', 'OldToken1', 'ada', now() + '1 day', now())`);
  for (const name of readdirSync('prisma/migrations').sort().slice(2)) await migrate(name);

  const pool = { query: ({ text, values }) => database.query(text, values) };
  expect(await findViewer(pool, 'OldToken1')).toMatchObject({ id: 'ada', sessionId: 'laptop' });
  await database.close();
});
