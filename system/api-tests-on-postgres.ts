import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres-cluster';

const postgres = await startPostgres();
const { status } = spawnSync(
  process.execPath,
  [process.env.npm_execpath!, 'test', '--', 'apps/api'],
  {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
  },
);
postgres.remove();
process.exit(status ?? 1);
