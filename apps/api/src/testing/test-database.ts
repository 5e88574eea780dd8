import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** With this set, tests run on that PostgreSQL server, each file in a database of its own. */
const usualServer = process.env.TEST_DATABASE_URL;

async function administer(postgresUrl: string, sql: string) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** The settings that point at an empty database, and the way to be rid of it. Null is embedded. */
export async function createTestDatabase(postgresUrl: string | null = usualServer ?? null) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'deckwright-'));
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (postgresUrl) await administer(postgresUrl, `CREATE DATABASE ${name}`);
  return {
    settings: { DATA_DIR, DATABASE_URL: postgresUrl ? new URL(name, postgresUrl).href : '' },
    async drop() {
      rmSync(DATA_DIR, { recursive: true, force: true });
      if (postgresUrl) await administer(postgresUrl, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}
