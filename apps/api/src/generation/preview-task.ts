import type { Context } from '../graphql/context';
import { POINTS, spend } from '../guards/request-cost';
import type { TaskInput, TaskName, TaskOutput } from '../threads/threads';

/** Runs work that a request waits for, and charges the request for it. */
export async function runPreviewTask<Name extends TaskName>(
  context: Context,
  name: Name,
  input: TaskInput<Name>,
): Promise<TaskOutput<Name>> {
  spend(context, POINTS.threadTask);
  // A teacher who tries option after option leaves requests behind that would hold up everyone.
  const isWanted = (): boolean => !context.request.res?.closed;
  return context.threads.run('previews', name, input, { isWanted });
}
