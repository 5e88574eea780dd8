import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Transaction } from './database/database';
import type { Log } from './log';

export type Queue = PgBoss;

export async function openQueue(pool: pg.Pool, log: Log): Promise<Queue> {
  const queue = new PgBoss({ db: { executeSql: (text, values) => pool.query(text, values) } });
  queue.on('error', (err) => log.warn({ err }, 'The job queue met an error'));
  return queue.start();
}

/** Options that make `queue.send` commit or roll back with the transaction. */
export function within(tx: Transaction): PgBoss.SendOptions {
  return {
    db: {
      executeSql: async (text, values: unknown[]) => ({
        rows: await tx.$queryRawUnsafe<unknown[]>(text, ...values),
      }),
    },
  };
}
