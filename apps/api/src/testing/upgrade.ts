import { migrationSteps } from '../app/migration-steps';
import { openDatabase } from '../platform/database/database';
import { applyMigrations, migrate, withMigrationLock } from '../platform/database/migrate';
import { createLog } from '../platform/log';
import { readSettings } from '../platform/settings';
import { createTestDatabase } from './test-database';

/** Fills a database of the first release, which has the deck `d`, starts this release on it, and queries it. */
export async function upgradeFirstRelease(fill: (client) => Promise<unknown>, query: string) {
  const database = await createTestDatabase(null);
  const settings = readSettings({ ...database.settings, LOG_LEVEL: 'error' });
  const { pool, close } = await openDatabase(settings, createLog(settings));
  try {
    await withMigrationLock(pool, async (client) => {
      await applyMigrations(client, ['0001_extensions', '0002_initial']);
      await client.query(`INSERT INTO "Deck" (id, title, "searchText") VALUES ('d', 'A', 'a')`);
      await fill(client);
    });
    await migrate(pool, migrationSteps);
    // A second start must convert nothing twice.
    await migrate(pool, migrationSteps);
    return (await pool.query(query)).rows;
  } finally {
    await close();
    await database.drop();
  }
}
