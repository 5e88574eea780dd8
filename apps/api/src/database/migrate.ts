import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { StartupFailure } from '../failure';
import { paths } from '../paths';

const MIGRATION_LOCK = 7_310_001;

/** Applies what is missing, a transaction a file. Processes that start together take turns. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const known = readdirSync(paths.migrations).sort();
  const client = await pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await client.query('CREATE TABLE IF NOT EXISTS "_migrations" (name text PRIMARY KEY)');
    const { rows } = await client.query<{ name: string }>('SELECT name FROM "_migrations"');
    const applied = rows.map(({ name }) => name);

    const unknown = applied.find((name) => !known.includes(name));
    if (unknown) {
      throw new StartupFailure(
        `The database is newer than this Deckwright: it has the migration ${unknown}. Run the newer release.`,
      );
    }

    for (const name of known.filter((name) => !applied.includes(name))) {
      await client.query('BEGIN');
      await client.query(readFileSync(join(paths.migrations, name, 'migration.sql'), 'utf8'));
      await client.query('INSERT INTO "_migrations" VALUES ($1)', [name]);
      await client.query('COMMIT');
    }
  } finally {
    // Closing the connection frees the lock, and rolls back a migration that failed.
    client.release(true);
  }
}
