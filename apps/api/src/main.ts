import { StartupFailure } from './failure';
import { startServer } from './server';
import { readSettings } from './settings';

try {
  const server = await startServer(readSettings(process.env));
  console.log(`Deckwright is running at ${server.address}`);
  if (server.setupLink) console.log(`Create the first account at ${server.setupLink}`);

  // Under npm, one Ctrl-C arrives twice.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => (stopping ??= server.stop().then(() => process.exit(0))));
  }
} catch (error) {
  console.error(error instanceof StartupFailure ? error.message : error);
  process.exit(1);
}
