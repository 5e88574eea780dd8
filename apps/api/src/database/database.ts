import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { StartupFailure } from '../failure';
import { type Prisma, PrismaClient } from '../generated/prisma/client';
import type { Log } from '../log';
import type { Settings } from '../settings';
import { openEmbeddedPostgres } from './embedded';
import { EmbeddedConnection } from './embedded-connection';
import { migrate } from './migrate';

export type Db = PrismaClient;

/** Inside a transaction use only this: the embedded database has one connection, and it is taken. */
export type Transaction = Prisma.TransactionClient;

export interface Database {
  db: Db;
  pool: pg.Pool;
  close(): Promise<void>;
}

export async function openDatabase(settings: Settings, log: Log): Promise<Database> {
  const embedded = settings.DATABASE_URL ? null : await openEmbeddedPostgres(settings.DATA_DIR);
  const pool = new pg.Pool(
    embedded
      ? {
          stream: () => new EmbeddedConnection(embedded.postgres),
          user: 'postgres',
          ssl: false,
          max: 1,
          idleTimeoutMillis: 0,
        }
      : { connectionString: settings.DATABASE_URL, connectionTimeoutMillis: 30_000 },
  );
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'));

  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  });
  const close = async (): Promise<void> => {
    await db.$disconnect();
    await pool.end();
    await embedded?.close();
  };

  try {
    await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
      throw new StartupFailure(`DATABASE_URL: cannot connect (${error.message || error.code}).`);
    });
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, pool, close };
}
