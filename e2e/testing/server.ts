import { startProcess } from '../../apps/api/src/testing/process';
import { createTestDatabase } from '../../apps/api/src/testing/test-database';

/** Runs the built product on a free port, with an empty embedded database of its own. */
export async function startProduct(settings: Record<string, string> = {}) {
  const database = await createTestDatabase(null);
  const server = await startProcess({ ...database.settings, LOG_LEVEL: 'error', ...settings });
  return {
    address: server.address,
    output: server.output,
    async stop() {
      await server.stop();
      await database.drop();
    },
  };
}
