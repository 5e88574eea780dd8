import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import lockfile from 'proper-lockfile';
import { OperatorFailure } from '../failure';

interface EmbeddedPostgres {
  postgres: PGlite;
  close(): Promise<void>;
}

interface EmscriptenFiles {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

const LOCK_STALE_MS = 10_000;

/** Two processes on one folder would corrupt it silently. */
async function lockFolder(folder: string): Promise<() => Promise<void>> {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    return await lockfile.lock(folder, {
      lockfilePath: join(folder, 'lock'),
      stale: LOCK_STALE_MS,
      update: 1000,
      // Waits out the lock of a process that was killed.
      retries: { retries: LOCK_STALE_MS / 500 + 2, factor: 1, minTimeout: 500 },
    });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ELOCKED')
      throw new OperatorFailure(`DATA_DIR: cannot write to ${folder} (${code}).`);
    throw new OperatorFailure(
      `Another Deckwright is using ${folder}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
}

/** As shipped, PGlite turns fsync off and its file layer has none. */
async function openSyncingToDisk(folder: string): Promise<PGlite> {
  const postgres = await PGlite.create(folder, {
    extensions: { pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
    ],
  });
  (postgres.Module as unknown as EmscriptenFiles).NODEFS.stream_ops.fsync = ({ nfd }) => {
    // A folder has no descriptor.
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  return postgres;
}

const postgresFolder = (dataFolder: string): string => join(dataFolder, 'postgres');

export function hasEmbeddedDatabase(dataFolder: string): boolean {
  return fs.existsSync(postgresFolder(dataFolder));
}

export async function openEmbeddedPostgres(dataFolder: string): Promise<EmbeddedPostgres> {
  const unlock = await lockFolder(dataFolder);
  const folder = postgresFolder(dataFolder);

  // Made under another name, so that a first start that is cut short leaves no half-made database.
  if (!hasEmbeddedDatabase(dataFolder)) {
    const draft = `${folder}.new`;
    fs.rmSync(draft, { recursive: true, force: true });
    await (await openSyncingToDisk(draft)).close();
    fs.renameSync(draft, folder);
  }

  const postgres = await openSyncingToDisk(folder);
  return {
    postgres,
    async close() {
      await postgres.close();
      await unlock();
    },
  };
}
