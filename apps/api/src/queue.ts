import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Transaction } from './database/database';
import { withMigrationLock } from './database/migrate';
import type { Log } from './log';

export type Queue = PgBoss;

/** Large jobs have a queue and threads of their own, so that they never hold up small ones. */
const QUEUES = ['smallJobs', 'largeJobs'] as const;
export type QueueName = (typeof QUEUES)[number];

/** pg-boss deadlocks when two processes create one queue, so they take turns. */
function installQueues(pool: pg.Pool): Promise<void> {
  return withMigrationLock(pool, async (client) => {
    const installer = new PgBoss({ ...over(client), supervise: false });
    await installer.start();
    for (const name of QUEUES) await installer.createQueue(name);
    await installer.stop({ graceful: false });
  });
}

function over(connection: pg.Pool | pg.PoolClient): PgBoss.ConstructorOptions {
  return { db: { executeSql: (text, values) => connection.query(text, values) }, schedule: false };
}

export async function openQueue(pool: pg.Pool, log: Log): Promise<Queue> {
  await installQueues(pool);
  const queue = new PgBoss({ ...over(pool), migrate: false });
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
