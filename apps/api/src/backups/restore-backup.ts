import pg from 'pg';
import { SETUP_SECRET } from '../accounts/first-account';
import {
  appliedMigrations,
  applyMigrations,
  knownMigrations,
  withMigrationLock,
} from '../database/migrate';
import { OperatorFailure } from '../failure';
import { damagedBackup, readLines } from './backup-file';
import { BACKUP_VERSION, type BackupHeader, headerSchema } from './backup-header';

const BATCH_CHARACTERS = 2_000_000;

/** Reads the whole file, so that damage is found before the database is touched. */
async function checkBackup(file: string): Promise<BackupHeader> {
  let firstLine: string | undefined;
  for await (const line of readLines(file)) firstLine ??= line;
  const header = headerSchema.safeParse(JSON.parse(firstLine ?? 'null')).data;
  if (!header) throw damagedBackup(file);

  const known = knownMigrations();
  if (header.version > BACKUP_VERSION || header.migrations.some((name) => !known.includes(name))) {
    throw new OperatorFailure(
      `${file} comes from a newer Deckwright. Restore it with that release.`,
    );
  }
  return header;
}

async function requireEmpty(client: pg.PoolClient, header: BackupHeader): Promise<void> {
  const applied = await appliedMigrations(client);
  if (applied.length === 0) return;
  const { rows: accounts } = await client.query('SELECT 1 FROM "User" LIMIT 1');
  if (accounts.length > 0 || applied.some((name) => !header.migrations.includes(name))) {
    throw new OperatorFailure(
      'The database is not empty. Point DATA_DIR or DATABASE_URL at a new one, and restore before the first start.',
    );
  }
}

async function insertRows(client: pg.PoolClient, file: string): Promise<void> {
  let batch = { table: '', rows: [] as string[], characters: 0 };
  async function flush(): Promise<void> {
    if (batch.rows.length === 0) return;
    const table = pg.escapeIdentifier(batch.table);
    await client.query(
      `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`,
      [`[${batch.rows.join()}]`],
    );
  }

  const lines = readLines(file);
  await lines.next();
  for await (const line of lines) {
    const table = line.slice(0, line.indexOf(' '));
    if (table !== batch.table || batch.characters > BATCH_CHARACTERS) {
      await flush();
      batch = { table, rows: [], characters: 0 };
    }
    batch.rows.push(line.slice(table.length));
    batch.characters += line.length;
  }
  await flush();
}

/** Rebuilds the database as it was, in one transaction. Later migrations run at the next start. */
export async function restoreBackup(pool: pg.Pool, file: string): Promise<void> {
  const header = await checkBackup(file);
  await withMigrationLock(pool, async (client) => {
    await client.query('BEGIN');
    await requireEmpty(client, header);
    await applyMigrations(client, header.migrations);
    await insertRows(client, file);
    // A server that has started once is waiting for a first account.
    await client.query('DELETE FROM "Secret" WHERE name = $1 AND EXISTS (SELECT FROM "User")', [
      SETUP_SECRET,
    ]);
    await client.query('COMMIT');
    await client.query('ANALYZE');
  });
}
