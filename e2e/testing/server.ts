import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('../../apps/api/dist/main.js', import.meta.url));

/** Runs the built product on a free port, with an empty database of its own. */
export async function startProduct(settings: Record<string, string> = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'deckwright-'));
  const env = { PORT: '0', DATA_DIR: folder, SIGN_UP: 'open', LOG_LEVEL: 'error', ...settings };
  const child = spawn(process.execPath, [main], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');

  let output = '';
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const running = /running at (\S+)/.exec((output += chunk));
      if (running) resolve(running[1]!);
    });
    void exited.then(() => reject(new Error(`The server did not start.\n${output}`)));
  });

  return {
    address,
    /** All that it has printed so far. */
    output: () => output,
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}
