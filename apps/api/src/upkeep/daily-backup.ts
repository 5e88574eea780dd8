import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeBackup } from '../backups/write-backup';
import type { Services } from '../services';

const BACKUPS_KEPT = 7;
const DAILY_BACKUP = /^daily-\d{4}-\d\d-\d\d\.backup$/;

/** Counts files and not days, so that a laptop that was off all summer still has seven. */
export async function keepDailyBackup({ db, pool, settings }: Services): Promise<void> {
  // Backups of an empty installation must not push out those of the one that it replaces.
  if (!(await db.user.findFirst())) return;
  const folder = join(settings.DATA_DIR, 'backups');
  await mkdir(folder, { recursive: true });

  const today = `daily-${new Date().toISOString().slice(0, 10)}.backup`;
  const existing = (await readdir(folder)).filter((name) => DAILY_BACKUP.test(name)).sort();
  if (existing.includes(today)) return;
  await writeBackup(pool, join(folder, today));
  for (const name of existing.slice(0, 1 - BACKUPS_KEPT)) await rm(join(folder, name));
}
