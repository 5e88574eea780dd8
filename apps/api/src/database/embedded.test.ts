import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { createLog } from '../log';
import { readSettings } from '../settings';
import { type Database, openDatabase } from './database';
import { migrate } from './migrate';
import { keepSecret } from './secrets';

const settings = readSettings({ DATA_DIR: fs.mkdtempSync(join(tmpdir(), 'deckwright-')) });
const open = () => openDatabase(settings, createLog(settings));

let database: Database;
beforeAll(async () => {
  database = await open();
  await migrate(database.pool);
});
afterAll(async () => {
  await database.close();
  fs.rmSync(settings.DATA_DIR, { recursive: true });
});

test('a commit is synced to disk before it is acknowledged', async () => {
  const fsync = jest.spyOn(fs, 'fsyncSync');
  await keepSecret(database.db, 'synced');
  expect(fsync).toHaveBeenCalled();
  fsync.mockRestore();
});

test('a failed statement or an abandoned transaction leaves the next one unharmed', async () => {
  await expect(database.pool.query('SELECT 1 / $1::int', [0])).rejects.toThrow('division by zero');
  const client = await database.pool.connect();
  await client.query(`BEGIN; INSERT INTO "Secret" VALUES ('abandoned', '')`);
  client.release(true);
  expect(await database.db.secret.count({ where: { name: 'abandoned' } })).toBe(0);
});

test('a second opening of the folder is refused', async () => {
  await expect(open()).rejects.toThrow('Another Deckwright is using');
});

test('secrets outlast a restart', async () => {
  const secret = await keepSecret(database.db, 'lasting');
  await database.close();
  database = await open();
  expect(await keepSecret(database.db, 'lasting')).toBe(secret);
});
