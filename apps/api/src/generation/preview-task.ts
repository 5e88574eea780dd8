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
  return context.threads.run('previews', name, input);
}
