import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { prepareFirstAccount } from './accounts/first-account';
import { StartupFailure } from './failure';
import { createApp } from './http/app';
import { openServices, type Services } from './services';
import type { Settings } from './settings';

export interface RunningServer {
  services: Services;
  /** Where people reach it. */
  address: string;
  /** Where this machine reaches it, around any proxy. */
  localAddress: string;
  /** The link that creates the first account, until there is one. */
  setupLink: string | null;
  stop(): Promise<void>;
}

const GRACE_MS = 2000;

async function listen({ HOST, PORT }: Settings): Promise<Server> {
  const server = createServer((_request, response) => response.writeHead(503).end('Starting'));
  try {
    await once(server.listen(PORT, HOST), 'listening');
    return server;
  } catch (error) {
    throw new StartupFailure(
      `Cannot listen on ${HOST}, port ${PORT} (${(error as NodeJS.ErrnoException).code}). Set PORT or HOST to another.`,
    );
  }
}

/** Lets requests finish, and then cuts off subscriptions, which never do. */
async function drain(server: Server): Promise<void> {
  const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  clearTimeout(cutOff);
}

function localAddress(server: Server): string {
  const { address, port, family } = server.address() as AddressInfo;
  if (['0.0.0.0', '::'].includes(address)) return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const server = await listen(settings);
  const address = settings.PUBLIC_URL ?? localAddress(server);
  const { services, close } = await openServices(settings).catch((error: unknown) => {
    server.close();
    throw error;
  });
  const setupToken = await prepareFirstAccount(services.db);
  const app = await createApp(services, address);
  server.removeAllListeners('request').on('request', app);

  return {
    services,
    address,
    localAddress: localAddress(server),
    setupLink: setupToken && `${address}/sign-up/?setup=${setupToken}`,
    async stop() {
      await drain(server);
      await close();
    },
  };
}
