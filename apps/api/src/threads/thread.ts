import { once } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { isFailure } from '../failure';
import type { TaskHost, TaskMessage, TaskRequest, TaskResult } from './messages';
import { tasks } from './tasks';

function hostBehind(port: MessagePort): TaskHost {
  return {
    reportProgress: (progress) => port.postMessage({ progress } satisfies TaskMessage),
    async loadPicture(pictureId) {
      const { port1: replies, port2: replyTo } = new MessageChannel();
      port.postMessage({ pictureId, replyTo } satisfies TaskMessage, [replyTo]);
      const [bytes] = (await once(replies, 'message')) as [Uint8Array | null];
      replies.close();
      if (!bytes) throw new Error(`Picture ${pictureId} could not be read`);
      return bytes;
    },
  };
}

/** The entry of every worker thread. */
export default async function runTask({ name, input, port }: TaskRequest): Promise<TaskResult> {
  const task = tasks[name as keyof typeof tasks] as (input: unknown, host: TaskHost) => unknown;
  try {
    return { output: await task(input, hostBehind(port)) };
  } catch (error) {
    if (!isFailure(error)) throw error;
    return { failure: { code: error.code, message: error.message, details: error.details } };
  }
}
