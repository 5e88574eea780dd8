import type { QueueName } from '../queue';
import { repeat } from '../repeat';
import type { Services } from '../services';
import { recoverJobs } from './recover-jobs';
import { runJob } from './run-job';

/** One entry for each job that a process renders at once. */
const SLOTS: QueueName[] = ['smallJobs', 'smallJobs', 'largeJobs'];

const RECOVERY = { firstMs: 0, everyMs: 3000, failure: 'Lapsed jobs could not be recovered' };

/** Renders jobs until the result is called, which hands unfinished ones back. */
export async function startJobWorker(services: Services): Promise<() => Promise<void>> {
  const { queue, signals } = services;
  const stopping = new AbortController();
  const running = new Set<Promise<void>>();

  const workerIds: string[] = [];
  const wake = (): void => workerIds.forEach((id) => queue.notifyWorker(id));
  for (const name of SLOTS) {
    const id = await queue.work<{ id: string }>(name, async ([message]) => {
      if (!message) return;
      const run = runJob(services, message.data.id, stopping.signal);
      running.add(run);
      await run.finally(() => running.delete(run));
      // Otherwise pg-boss waits out its polling interval before the next job.
      wake();
    });
    workerIds.push(id);
  }
  const stopListening = signals.listen('jobs', wake);
  const stopRecovering = repeat(() => recoverJobs(services), RECOVERY, services.log);

  return async () => {
    stopListening();
    for (const id of workerIds) await queue.offWork({ id });
    stopping.abort();
    await Promise.allSettled([stopRecovering(), ...running]);
  };
}
