import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Transaction } from './database/database';
import type { Log } from './log';

export type Queue = PgBoss;

/** Large jobs have a queue and threads of their own, so that they never hold up small ones. */
export const QUEUES = ['smallJobs', 'largeJobs'] as const;
export type QueueName = (typeof QUEUES)[number];

export async function openQueue(pool: pg.Pool, log: Log): Promise<Queue> {
  const queue = new PgBoss({
    db: { executeSql: (text, values) => pool.query(text, values) },
    schedule: false,
  });
  queue.on('error', (err) => log.warn({ err }, 'The job queue met an error'));
  await queue.start();
  for (const name of QUEUES) await queue.createQueue(name);
  return queue;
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
