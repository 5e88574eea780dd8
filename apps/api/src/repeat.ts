import { setTimeout } from 'node:timers/promises';
import type { Log } from './log';

/** Runs `task` after each pause until the result is called, which waits for a run that has begun. */
export function repeat(
  task: () => Promise<void>,
  { firstMs, everyMs, failure }: { firstMs: number; everyMs: number; failure: string },
  log: Log,
): () => Promise<void> {
  const stopping = new AbortController();
  const pause = (ms: number): Promise<boolean> =>
    setTimeout(ms, true, { signal: stopping.signal }).catch(() => false);

  async function loop(): Promise<void> {
    for (let ms = firstMs; await pause(ms); ms = everyMs) {
      await task().catch((err: unknown) => log.error({ err }, failure));
    }
  }
  const looping = loop();
  return () => {
    stopping.abort();
    return looping;
  };
}
