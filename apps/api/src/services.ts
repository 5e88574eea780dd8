import type pg from 'pg';
import { type Db, openDatabase } from './database/database';
import { openSignals, type Signals } from './live/signals';
import { createLog, type Log } from './log';
import { openQueue, type Queue } from './queue';
import type { Settings } from './settings';
import { Threads } from './threads/threads';

/** What every process has, whether it serves requests or renders jobs. */
export interface Services {
  settings: Settings;
  log: Log;
  db: Db;
  pool: pg.Pool;
  signals: Signals;
  queue: Queue;
  threads: Threads;
}

export async function openServices(
  settings: Settings,
): Promise<{ services: Services; close(): Promise<void> }> {
  const log = createLog(settings);
  const database = await openDatabase(settings, log);
  const { db, pool } = database;
  const signals = await openSignals(settings, pool, log);
  const queue = await openQueue(pool, log);
  const threads = new Threads(db);
  return {
    services: { settings, log, db, pool, signals, queue, threads },
    async close() {
      await queue.stop({ graceful: false });
      await threads.close();
      await signals.close();
      await database.close();
    },
  };
}
